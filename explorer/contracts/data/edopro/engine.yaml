# The functions that EDOPro's engine registers, as of edo9300/ygopro-core 46779fbe40e6a9bd8967f5dc6a03f4eaa6550d57.
# Bare facts: an entry without `params` or `returns` leaves them unknown. Return types assume valid players.
format: 1
engine: edopro
origin: engine
helpers:
  Card.GetCode: {returns: [{type: integer|nil}, {type: integer, repeats: true}]}
  Card.GetOriginalCode: {returns: [{type: integer}]}
  Card.GetOriginalCodeRule: {returns: [{type: integer}, {type: integer|nil}]}
  Card.GetSetCard: {returns: [{type: integer|nil}, {type: integer, repeats: true}]}
  Card.GetOriginalSetCard: {returns: [{type: integer, repeats: true}]}
  Card.GetPreviousSetCard: {returns: [{type: integer|nil}, {type: integer, repeats: true}]}
  Card.GetType: {returns: [{type: integer}]}
  Card.GetOriginalType: {returns: [{type: integer}]}
  Card.GetLevel: {returns: [{type: integer}]}
  Card.GetRank: {returns: [{type: integer}]}
  Card.GetLink: {returns: [{type: integer}]}
  Card.GetSynchroLevel: {returns: [{type: integer}]}
  Card.GetRitualLevel: {returns: [{type: integer}]}
  Card.GetOriginalLevel: {returns: [{type: integer}]}
  Card.GetOriginalRank: {returns: [{type: integer}]}
  Card.IsXyzLevel: {returns: [{type: boolean}]}
  Card.GetLeftScale: {returns: [{type: integer}]}
  Card.GetOriginalLeftScale: {returns: [{type: integer}]}
  Card.GetRightScale: {returns: [{type: integer}]}
  Card.GetOriginalRightScale: {returns: [{type: integer}]}
  Card.GetLinkMarker: {returns: [{type: integer}]}
  Card.IsLinkMarker: {returns: [{type: boolean}]}
  Card.GetLinkedGroup: {returns: [{type: Group}]}
  Card.GetLinkedGroupCount: {returns: [{type: integer}]}
  Card.GetLinkedZone: {returns: [{type: integer}]}
  Card.GetFreeLinkedZone: {returns: [{type: integer}]}
  Card.GetMutualLinkedGroup: {returns: [{type: Group}]}
  Card.GetMutualLinkedGroupCount: {returns: [{type: integer}]}
  Card.GetMutualLinkedZone: {returns: [{type: integer}]}
  Card.IsLinked: {returns: [{type: boolean}]}
  Card.IsExtraLinked: {returns: [{type: boolean}]}
  Card.GetColumnGroup: {returns: [{type: Group}]}
  Card.GetColumnGroupCount: {returns: [{type: integer}]}
  Card.GetColumnZone: {returns: [{type: integer}]}
  Card.IsAllColumn: {returns: [{type: boolean}]}
  Card.GetAttribute: {returns: [{type: integer}]}
  Card.GetOriginalAttribute: {returns: [{type: integer}]}
  Card.GetRace: {returns: [{type: integer}]}
  Card.GetOriginalRace: {returns: [{type: integer}]}
  Card.GetAttack: {returns: [{type: integer}]}
  Card.GetBaseAttack: {returns: [{type: integer}]}
  Card.GetTextAttack: {returns: [{type: integer}]}
  Card.GetDefense: {returns: [{type: integer}]}
  Card.GetBaseDefense: {returns: [{type: integer}]}
  Card.GetTextDefense: {returns: [{type: integer}]}
  Card.GetPreviousCodeOnField: {returns: [{type: integer}, {type: integer|nil}]}
  Card.GetPreviousTypeOnField: {returns: [{type: integer}]}
  Card.GetPreviousLevelOnField: {returns: [{type: integer}]}
  Card.GetPreviousRankOnField: {returns: [{type: integer}]}
  Card.GetPreviousAttributeOnField: {returns: [{type: integer}]}
  Card.GetPreviousRaceOnField: {returns: [{type: integer}]}
  Card.GetPreviousAttackOnField: {returns: [{type: integer}]}
  Card.GetPreviousDefenseOnField: {returns: [{type: integer}]}
  Card.GetOwner: {returns: [{type: integer}]}
  Card.GetControler: {returns: [{type: integer}]}
  Card.GetPreviousControler: {returns: [{type: integer}]}
  Card.GetReason: {returns: [{type: integer}]}
  Card.GetReasonCard: {returns: [{type: Card|nil}]}
  Card.GetReasonPlayer: {returns: [{type: integer}]}
  Card.GetReasonEffect: {returns: [{type: Effect|nil}]}
  Card.SetReason: {returns: []}
  Card.SetReasonCard: {returns: []}
  Card.SetReasonPlayer: {returns: []}
  Card.SetReasonEffect: {returns: []}
  Card.GetPosition: {returns: [{type: integer}]}
  Card.GetPreviousPosition: {returns: [{type: integer}]}
  Card.GetBattlePosition: {returns: [{type: integer}]}
  Card.GetLocation: {returns: [{type: integer}]}
  Card.GetPreviousLocation: {returns: [{type: integer}]}
  Card.GetSequence: {returns: [{type: integer}]}
  Card.GetPreviousSequence: {returns: [{type: integer}]}
  Card.GetSummonType: {returns: [{type: integer}]}
  Card.GetSummonLocation: {returns: [{type: integer}]}
  Card.GetSummonPlayer: {returns: [{type: integer}]}
  Card.GetDestination: {returns: [{type: integer}]}
  Card.GetLeaveFieldDest: {returns: [{type: integer}]}
  Card.GetTurnID: {returns: [{type: integer}]}
  Card.GetFieldID: {returns: [{type: integer}]}
  Card.GetRealFieldID: {returns: [{type: integer}]}
  Card.GetCardID: {returns: [{type: integer}]}
  Card.IsOriginalCodeRule: {returns: [{type: boolean}]}
  Card.IsOriginalCode: {returns: [{type: boolean}]}
  Card.IsCode: {returns: [{type: boolean}]}
  Card.IsSummonCode: {returns: [{type: boolean}]}
  Card.IsSetCard: {returns: [{type: boolean}]}
  Card.IsOriginalSetCard: {returns: [{type: boolean}]}
  Card.IsPreviousSetCard: {returns: [{type: boolean}]}
  Card.IsType: {returns: [{type: boolean}]}
  Card.IsExactType: {returns: [{type: boolean}]}
  Card.IsOriginalType: {returns: [{type: boolean}]}
  Card.IsLevel: {returns: [{type: boolean}]}
  Card.IsRank: {returns: [{type: boolean}]}
  Card.IsLink: {returns: [{type: boolean}]}
  Card.IsAttack: {returns: [{type: boolean}]}
  Card.IsDefense: {returns: [{type: boolean}]}
  Card.IsRace: {returns: [{type: boolean}]}
  Card.IsOriginalRace: {returns: [{type: boolean}]}
  Card.IsAttribute: {returns: [{type: boolean}]}
  Card.IsOriginalAttribute: {returns: [{type: boolean}]}
  Card.IsReason: {returns: [{type: boolean}]}
  Card.IsSummonType: {returns: [{type: boolean}]}
  Card.IsSummonLocation: {returns: [{type: boolean}]}
  Card.IsSummonPlayer: {returns: [{type: boolean}]}
  Card.IsStatus: {returns: [{type: boolean}]}
  Card.IsNotTuner: {returns: [{type: boolean}]}
  Card.SetStatus: {returns: []}
  Card.IsGeminiState: {returns: [{type: boolean}]}
  Card.EnableGeminiState: {returns: []}
  Card.SetTurnCounter: {returns: []}
  Card.GetTurnCounter: {returns: [{type: integer}]}
  Card.SetMaterial: {returns: []}
  Card.GetMaterial: {returns: [{type: Group}]}
  Card.GetMaterialCount: {returns: [{type: integer}]}
  Card.GetEquipGroup: {returns: [{type: Group}]}
  Card.GetEquipCount: {returns: [{type: integer}]}
  Card.GetEquipTarget: {returns: [{type: Card|nil}]}
  Card.GetPreviousEquipTarget: {returns: [{type: Card|nil}]}
  Card.CheckEquipTarget: {returns: [{type: boolean}]}
  Card.CheckUnionTarget: {returns: [{type: boolean}]}
  Card.GetUnionCount: {returns: [{type: integer}, {type: integer}]}
  Card.GetOverlayGroup: {returns: [{type: Group}]}
  Card.GetOverlayCount: {returns: [{type: integer}]}
  Card.GetOverlayTarget: {returns: [{type: Card|nil}]}
  Card.CheckRemoveOverlayCard: {returns: [{type: boolean}]}
  Card.RemoveOverlayCard: {returns: [{type: integer}]}
  Card.GetAttackedGroup: {returns: [{type: Group}]}
  Card.GetAttackedGroupCount: {returns: [{type: integer}]}
  Card.GetAttackedCount: {returns: [{type: integer}]}
  Card.GetBattledGroup: {returns: [{type: Group}]}
  Card.GetBattledGroupCount: {returns: [{type: integer}]}
  Card.GetAttackAnnouncedCount: {returns: [{type: integer}]}
  Card.IsDirectAttacked: {returns: [{type: boolean}]}
  Card.SetCardTarget: {returns: []}
  Card.GetCardTarget: {returns: [{type: Group}]}
  Card.GetFirstCardTarget: {returns: [{type: Card|nil}]}
  Card.GetCardTargetCount: {returns: [{type: integer}]}
  Card.IsHasCardTarget: {returns: [{type: boolean}]}
  Card.CancelCardTarget: {returns: []}
  Card.GetOwnerTarget: {returns: [{type: Group}]}
  Card.GetOwnerTargetCount: {returns: [{type: integer}]}
  Card.GetActivateEffect: {returns: [{type: Effect, repeats: true}]}
  Card.CheckActivateEffect: {returns: [{type: Effect|nil}, {type: Group|nil}, {type: integer|nil}, {type: integer|nil}, {type: Effect|nil}, {type: integer|nil}, {type: integer|nil}]}
  Card.RegisterEffect: {params: [&c {name: c, type: Card}, &e {name: e, type: Effect}, {name: forced, type: boolean, optional: true}], returns: [{type: integer|nil}]}
  Card.IsHasEffect: {returns: [{type: Effect|nil}, {type: Effect, repeats: true}]}
  Card.GetCardEffect: {returns: [{type: Effect|nil}, {type: Effect, repeats: true}]}
  Card.GetOwnEffects: {returns: [{type: Effect, repeats: true}]}
  Card.ResetEffect: {returns: []}
  Card.GetEffectCount: {returns: [{type: integer}]}
  Card.RegisterFlagEffect: {returns: [{type: Effect}]}
  Card.GetFlagEffect: {returns: [{type: integer}]}
  Card.ResetFlagEffect: {returns: []}
  Card.SetFlagEffectLabel: {returns: [{type: boolean}]}
  Card.GetFlagEffectLabel: {returns: [{type: integer|nil}, {type: integer, repeats: true}]}
  Card.CreateRelation: {returns: []}
  Card.ReleaseRelation: {returns: []}
  Card.CreateEffectRelation: {returns: []}
  Card.ReleaseEffectRelation: {returns: []}
  Card.ClearEffectRelation: {returns: []}
  Card.IsRelateToEffect: {returns: [{type: boolean}]}
  Card.IsRelateToChain: {returns: [{type: boolean}]}
  Card.IsRelateToCard: {returns: [{type: boolean}]}
  Card.IsRelateToBattle: {returns: [{type: boolean}]}
  Card.CopyEffect: {returns: [{type: integer}]}
  Card.ReplaceEffect: {returns: [{type: integer}]}
  Card.EnableUnsummonable: {returns: []}
  Card.EnableReviveLimit: {returns: []}
  Card.CompleteProcedure: {returns: []}
  Card.IsDisabled: {returns: [{type: boolean}]}
  Card.IsDestructable: {returns: [{type: boolean}]}
  Card.IsSummonableCard: {returns: [{type: boolean}]}
  Card.IsSpecialSummonable: {returns: [{type: boolean}]}
  Card.IsFusionSummonableCard: {returns: [{type: boolean}]}
  Card.IsSynchroSummonable: {returns: [{type: boolean}]}
  Card.IsXyzSummonable: {returns: [{type: boolean}]}
  Card.IsLinkSummonable: {returns: [{type: boolean}]}
  Card.IsProcedureSummonable: {returns: [{type: boolean}]}
  Card.IsSummonable: {returns: [{type: boolean}]}
  Card.IsMSetable: {returns: [{type: boolean}]}
  Card.IsSSetable: {returns: [{type: boolean}]}
  Card.IsCanBeSpecialSummoned: {returns: [{type: boolean}]}
  Card.IsAbleToHand: {returns: [{type: boolean}]}
  Card.IsAbleToDeck: {returns: [{type: boolean}]}
  Card.IsAbleToExtra: {returns: [{type: boolean}]}
  Card.IsAbleToGrave: {returns: [{type: boolean}]}
  Card.IsAbleToRemove: {returns: [{type: boolean}]}
  Card.IsAbleToHandAsCost: {returns: [{type: boolean}]}
  Card.IsAbleToDeckAsCost: {returns: [{type: boolean}]}
  Card.IsAbleToExtraAsCost: {returns: [{type: boolean}]}
  Card.IsAbleToDeckOrExtraAsCost: {returns: [{type: boolean}]}
  Card.IsAbleToGraveAsCost: {returns: [{type: boolean}]}
  Card.IsAbleToRemoveAsCost: {returns: [{type: boolean}]}
  Card.IsReleasable: {returns: [{type: boolean}]}
  Card.IsReleasableByEffect: {returns: [{type: boolean}]}
  Card.IsDiscardable: {returns: [{type: boolean}]}
  Card.CanAttack: {returns: [{type: boolean}]}
  Card.CanChainAttack: {returns: [{type: boolean}]}
  Card.IsFaceup: {returns: [{type: boolean}]}
  Card.IsAttackPos: {returns: [{type: boolean}]}
  Card.IsFacedown: {returns: [{type: boolean}]}
  Card.IsDefensePos: {returns: [{type: boolean}]}
  Card.IsPosition: {returns: [{type: boolean}]}
  Card.IsPreviousPosition: {returns: [{type: boolean}]}
  Card.IsControler: {returns: [{type: boolean}]}
  Card.IsPreviousControler: {returns: [{type: boolean}]}
  Card.IsOnField: {returns: [{type: boolean}]}
  Card.IsLocation: {returns: [{type: boolean}]}
  Card.IsPreviousLocation: {returns: [{type: boolean}]}
  Card.IsLevelBelow: {returns: [{type: boolean}]}
  Card.IsLevelAbove: {returns: [{type: boolean}]}
  Card.IsRankBelow: {returns: [{type: boolean}]}
  Card.IsRankAbove: {returns: [{type: boolean}]}
  Card.IsLinkBelow: {returns: [{type: boolean}]}
  Card.IsLinkAbove: {returns: [{type: boolean}]}
  Card.IsAttackBelow: {returns: [{type: boolean}]}
  Card.IsAttackAbove: {returns: [{type: boolean}]}
  Card.IsDefenseBelow: {returns: [{type: boolean}]}
  Card.IsDefenseAbove: {returns: [{type: boolean}]}
  Card.IsPublic: {returns: [{type: boolean}]}
  Card.IsForbidden: {returns: [{type: boolean}]}
  Card.IsAbleToChangeControler: {returns: [{type: boolean}]}
  Card.IsControlerCanBeChanged: {returns: [{type: boolean}]}
  Card.AddCounter: {returns: [{type: boolean}]}
  Card.RemoveCounter: {returns: [{type: boolean}]}
  Card.RemoveAllCounters: {returns: [{type: integer}]}
  Card.GetCounter: {returns: [{type: integer}]}
  Card.GetAllCounters: {returns: [{type: table}]}
  Card.HasCounters: {returns: [{type: boolean}]}
  Card.EnableCounterPermit: {params: [*c, {name: counter, type: integer, family: [COUNTER]}, {name: range, type: integer, optional: true, family: [LOCATION]}, {name: allowed, type: function, optional: true, role: affected, callback: {args: [e Effect, c Card], returns: boolean}, stages: [continuous]}], returns: []}
  Card.SetCounterLimit: {returns: []}
  Card.IsCanChangePosition: {returns: [{type: boolean}]}
  Card.IsCanTurnSet: {returns: [{type: boolean}]}
  Card.IsCanAddCounter: {returns: [{type: boolean}]}
  Card.IsCanRemoveCounter: {returns: [{type: boolean}]}
  Card.IsCanBeFusionMaterial: {returns: [{type: boolean}]}
  Card.IsCanBeSynchroMaterial: {returns: [{type: boolean}]}
  Card.IsCanBeRitualMaterial: {returns: [{type: boolean}]}
  Card.IsCanBeXyzMaterial: {returns: [{type: boolean}]}
  Card.IsCanBeLinkMaterial: {returns: [{type: boolean}]}
  Card.IsCanBeMaterial: {returns: [{type: boolean}]}
  Card.CheckFusionMaterial: {returns: [{type: boolean}]}
  Card.CheckFusionSubstitute: {returns: [{type: boolean}]}
  Card.IsImmuneToEffect: {returns: [{type: boolean}]}
  Card.IsCanBeDisabledByEffect: {returns: [{type: boolean}]}
  Card.IsCanBeEffectTarget: {returns: [{type: boolean}]}
  Card.IsCanBeBattleTarget: {returns: [{type: boolean}]}
  Card.AddMonsterAttribute: {returns: []}
  Card.AddMonsterAttributeComplete: {returns: []}
  Card.CancelToGrave: {returns: []}
  Card.GetTributeRequirement: {returns: [{type: integer}, {type: integer}]}
  Card.GetBattleTarget: {returns: [{type: Card|nil}]}
  Card.GetAttackableTarget: {returns: [{type: Group}, {type: boolean}]}
  Card.SetHint: {returns: []}
  Card.ReverseInDeck: {returns: []}
  Card.SetUniqueOnField: {params: [*c, {name: own_side, type: integer}, {name: opposing_side, type: integer}, {name: code_or_filter, type: integer|function, role: filter, callback: {args: [c Card], returns: boolean}, stages: [continuous]}, {name: range, type: integer, optional: true, family: [LOCATION]}], returns: []}
  Card.CheckUniqueOnField: {returns: [{type: boolean}]}
  Card.ResetNegateEffect: {returns: []}
  Card.AssumeProperty: {returns: []}
  Card.SetSPSummonOnce: {returns: []}
  Card.Code: {returns: [{type: integer|nil}]}
  Card.Alias: {returns: [{type: integer|nil}]}
  Card.Setcode: {returns: [{type: integer, repeats: true}]}
  Card.Type: {returns: [{type: integer|nil}]}
  Card.Level: {returns: [{type: integer|nil}]}
  Card.Attribute: {returns: [{type: integer|nil}]}
  Card.Race: {returns: [{type: integer|nil}]}
  Card.Attack: {returns: [{type: integer|nil}]}
  Card.Defense: {returns: [{type: integer|nil}]}
  Card.Rscale: {returns: [{type: integer|nil}]}
  Card.Lscale: {returns: [{type: integer|nil}]}
  Card.LinkMarker: {returns: [{type: integer|nil}]}
  Card.Recreate: {returns: []}
  Card.Cover: {returns: [{type: integer|nil}]}
  Card.GetLuaRef: {returns: [{type: integer}]}
  Card.FromLuaRef: {returns: [{type: Card}]}
  Card.IsDeleted: {returns: [{type: boolean}]}
  Duel.EnableGlobalFlag: {returns: []}
  Duel.GetLP: {returns: [{type: integer}]}
  Duel.SetLP: {returns: []}
  Duel.GetTurnPlayer: {returns: [{type: integer}]}
  Duel.IsTurnPlayer: {returns: [{type: boolean}]}
  Duel.GetTurnCount: {returns: [{type: integer}]}
  Duel.GetDrawCount: {returns: [{type: integer}]}
  Duel.RegisterEffect: {params: [*e, &player {name: player, type: integer, role: player}], returns: []}
  Duel.RegisterFlagEffect: {returns: [{type: Effect}]}
  Duel.GetFlagEffect: {returns: [{type: integer}]}
  Duel.ResetFlagEffect: {returns: []}
  Duel.SetFlagEffectLabel: {returns: [{type: boolean}]}
  Duel.GetFlagEffectLabel: {returns: [{type: integer|nil}, {type: integer, repeats: true}]}
  Duel.Destroy: {returns: [{type: integer}]}
  Duel.Remove: {returns: [{type: integer}]}
  Duel.SendtoGrave: {returns: [{type: integer}]}
  Duel.Summon: {returns: []}
  Duel.SpecialSummonRule: {returns: []}
  Duel.SynchroSummon: {returns: []}
  Duel.XyzSummon: {returns: []}
  Duel.LinkSummon: {returns: []}
  Duel.ProcedureSummon: {returns: []}
  Duel.PendulumSummon: {returns: []}
  Duel.ProcedureSummonGroup: {returns: []}
  Duel.MSet: {returns: []}
  Duel.SSet: {returns: [{type: integer}]}
  Duel.CreateToken: {returns: [{type: Card}]}
  Duel.SpecialSummon: {returns: [{type: integer}]}
  Duel.SpecialSummonStep: {returns: [{type: boolean}]}
  Duel.SpecialSummonComplete: {returns: [{type: integer}]}
  Duel.SendtoHand: {returns: [{type: integer}]}
  Duel.SendtoDeck: {returns: [{type: integer}]}
  Duel.SendtoExtraP: {returns: [{type: integer}]}
  Duel.Sendto: {returns: [{type: integer}]}
  Duel.RemoveCards: {returns: []}
  Duel.GetOperatedGroup: {returns: [{type: Group}]}
  Duel.IsCanAddCounter: {returns: [{type: boolean}]}
  Duel.RemoveCounter: {returns: [{type: boolean}]}
  Duel.IsCanRemoveCounter: {returns: [{type: boolean}]}
  Duel.GetCounter: {returns: [{type: integer}]}
  Duel.ChangePosition: {returns: [{type: integer}]}
  Duel.Release: {returns: [{type: integer}]}
  Duel.MoveToField: {returns: [{type: boolean}]}
  Duel.ReturnToField: {returns: [{type: boolean|nil}]}
  Duel.MoveSequence: {returns: [{type: boolean}]}
  Duel.SwapSequence: {returns: []}
  Duel.Activate: {returns: []}
  Duel.SetChainLimit: {params: [&limit {name: limit, type: function, role: condition, callback: {args: [e Effect, rp integer, tp integer], returns: boolean}, stages: [continuous]}], returns: []}
  Duel.SetChainLimitTillChainEnd: {params: [*limit], returns: []}
  Duel.GetChainMaterial: {returns: [{type: Effect|nil}]}
  Duel.ConfirmDecktop: {returns: [{type: Group|nil}]}
  Duel.ConfirmExtratop: {returns: [{type: Group|nil}]}
  Duel.ConfirmCards: {returns: []}
  Duel.SortDecktop: {prompts: true, returns: []}
  Duel.SortDeckbottom: {prompts: true, returns: []}
  Duel.CheckEvent: {returns: [{type: boolean}, {type: Group|nil}, {type: integer|nil}, {type: integer|nil}, {type: Effect|nil}, {type: integer|nil}, {type: integer|nil}]}
  Duel.RaiseEvent: {returns: []}
  Duel.RaiseSingleEvent: {returns: []}
  Duel.CheckTiming: {returns: [{type: boolean}]}
  Duel.GetEnvironment: {returns: [{type: integer}, {type: integer}]}
  Duel.IsEnvironment: {returns: [{type: boolean}]}
  Duel.Win: {returns: []}
  Duel.Draw: {returns: [{type: integer}]}
  Duel.Damage: {returns: [{type: integer}]}
  Duel.Recover: {returns: [{type: integer}]}
  Duel.RDComplete: {returns: []}
  Duel.Equip: {returns: [{type: boolean}]}
  Duel.EquipComplete: {returns: []}
  Duel.GetControl: {returns: [{type: integer}]}
  Duel.SwapControl: {returns: [{type: boolean}]}
  Duel.CheckLPCost: {returns: [{type: boolean}]}
  Duel.PayLPCost: {returns: []}
  Duel.DiscardDeck: {returns: [{type: integer}]}
  Duel.DiscardHand: {params: [*player, &any_filter {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}, &min {name: min, type: integer}, &max {name: max, type: integer}, {name: reason, type: integer, family: [REASON]}, &excluded {name: excluded, type: Card|Group, optional: true}, &rest {name: "...", optional: true}], returns: [{type: integer}]}
  Duel.DisableShuffleCheck: {returns: []}
  Duel.DisableSelfDestroyCheck: {returns: []}
  Duel.ShuffleDeck: {returns: []}
  Duel.ShuffleExtra: {returns: []}
  Duel.ShuffleHand: {returns: []}
  Duel.ShuffleSetCard: {returns: []}
  Duel.ChangeAttacker: {returns: []}
  Duel.ChangeAttackTarget: {returns: [{type: boolean}]}
  Duel.AttackCostPaid: {returns: []}
  Duel.ForceAttack: {returns: []}
  Duel.CalculateDamage: {returns: []}
  Duel.GetBattleDamage: {returns: [{type: integer}]}
  Duel.ChangeBattleDamage: {returns: []}
  Duel.ChangeTargetCard: {returns: []}
  Duel.ChangeTargetPlayer: {returns: []}
  Duel.ChangeTargetParam: {returns: []}
  Duel.BreakEffect: {returns: []}
  Duel.ChangeChainOperation: {params: [{name: chain_link, type: integer}, {name: operation, type: function, role: operation, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer]}, stages: [resolution]}], returns: []}
  Duel.NegateActivation: {returns: [{type: boolean}]}
  Duel.NegateEffect: {returns: [{type: boolean}]}
  Duel.NegateRelatedChain: {returns: []}
  Duel.NegateSummon: {returns: []}
  Duel.IncreaseSummonedCount: {returns: []}
  Duel.CheckSummonedCount: {returns: [{type: boolean}]}
  Duel.GetLocationCount: {returns: [{type: integer}, {type: integer}]}
  Duel.GetMZoneCount: {returns: [{type: integer}, {type: integer}]}
  Duel.GetLocationCountFromEx: {returns: [{type: integer}, {type: integer}]}
  Duel.GetUsableMZoneCount: {returns: [{type: integer}]}
  Duel.GetLinkedGroup: {returns: [{type: Group}]}
  Duel.GetLinkedGroupCount: {returns: [{type: integer}]}
  Duel.GetLinkedZone: {returns: [{type: integer}]}
  Duel.GetFreeLinkedZone: {returns: [{type: integer}]}
  Duel.GetFieldCard: {returns: [{type: Card|nil}]}
  Duel.CheckLocation: {returns: [{type: boolean}]}
  Duel.GetCurrentChain: {returns: [{type: integer}]}
  Duel.GetChainInfo: {}
  Duel.GetChainEvent: {}
  Duel.GetFirstTarget: {returns: [{type: Card, repeats: true}]}
  Duel.GetCurrentPhase: {returns: [{type: integer}]}
  Duel.IsMainPhase: {returns: [{type: boolean}]}
  Duel.IsBattlePhase: {returns: [{type: boolean}]}
  Duel.IsPhase: {returns: [{type: boolean}]}
  Duel.SkipPhase: {returns: []}
  Duel.IsAttackCostPaid: {returns: [{type: integer}]}
  Duel.IsDamageCalculated: {returns: [{type: boolean}]}
  Duel.GetAttacker: {returns: [{type: Card|nil}]}
  Duel.GetAttackTarget: {returns: [{type: Card|nil}]}
  Duel.GetBattleMonster: {returns: [{type: Card|nil}, {type: Card|nil}]}
  Duel.NegateAttack: {returns: [{type: boolean}]}
  Duel.ChainAttack: {returns: []}
  Duel.Readjust: {returns: []}
  Duel.AdjustInstantly: {returns: []}
  Duel.GetFieldGroup: {returns: [{type: Group}]}
  Duel.GetFieldGroupCount: {returns: [{type: integer}]}
  Duel.GetDecktopGroup: {returns: [{type: Group}]}
  Duel.GetDeckbottomGroup: {returns: [{type: Group}]}
  Duel.GetExtraTopGroup: {returns: [{type: Group}]}
  Duel.GetMatchingGroup: {params: [*any_filter, *player, &own {name: s_range, type: integer, family: [LOCATION]}, &opposing {name: o_range, type: integer, family: [LOCATION]}, *excluded, *rest], returns: [{type: Group}]}
  Duel.GetMatchingGroupCount: {params: [*any_filter, *player, *own, *opposing, *excluded, *rest], returns: [{type: integer}]}
  Duel.GetFirstMatchingCard: {params: [*any_filter, *player, *own, *opposing, *excluded, *rest], returns: [{type: Card|nil}]}
  Duel.IsExistingMatchingCard: {params: [*any_filter, *player, *own, *opposing, &count {name: count, type: integer}, *excluded, *rest], returns: [{type: boolean}]}
  Duel.SelectMatchingCard: {prompts: true, params: [&chooser {name: chooser, type: integer, role: player}, *any_filter, *player, *own, *opposing, *min, *max, &cancel_or_excluded {name: excluded, type: Card|Group|boolean, optional: true, doc: "A Boolean here says whether the choice can be cancelled, and the exclusion comes next."}, *rest], returns: [{type: Group|nil}]}
  Duel.SelectCardsFromCodes: {prompts: true}
  Duel.GetReleaseGroup: {returns: [{type: Group}]}
  Duel.GetReleaseGroupCount: {returns: [{type: integer}]}
  Duel.CheckReleaseGroup: {params: [*player, &release_filter {name: filter, type: function, optional: true, role: filter, callback: {args: [c Card, "... any"], returns: boolean}}, *count, &options_or_excluded {name: excluded, type: Card|Group|boolean, optional: true, doc: "A Boolean here starts a run of seven options, and the exclusion comes after them."}, *rest], returns: [{type: boolean}]}
  Duel.CheckReleaseGroupEx: {params: [*player, *release_filter, *count, *options_or_excluded, *rest], returns: [{type: boolean}]}
  Duel.SelectReleaseGroup: {prompts: true, params: [*player, *release_filter, *min, *max, *options_or_excluded, *rest], returns: [{type: Group|nil}]}
  Duel.SelectReleaseGroupEx: {prompts: true, params: [*player, *release_filter, *min, *max, *options_or_excluded, *rest], returns: [{type: Group|nil}]}
  Duel.GetTributeGroup: {returns: [{type: Group}]}
  Duel.GetTributeCount: {returns: [{type: integer}]}
  Duel.CheckTribute: {returns: [{type: boolean}]}
  Duel.SelectTribute: {prompts: true, returns: [{type: Group|nil}]}
  Duel.GetTargetCount: {params: [*any_filter, *player, *own, *opposing, *excluded, *rest], returns: [{type: integer}]}
  Duel.IsExistingTarget: {params: [*any_filter, *player, *own, *opposing, *count, *excluded, *rest], returns: [{type: boolean}]}
  Duel.SelectTarget: {prompts: true, params: [*chooser, *any_filter, *player, *own, *opposing, *min, *max, *cancel_or_excluded, *rest], returns: [{type: Group|nil}]}
  Duel.SelectFusionMaterial: {prompts: true, returns: [{type: Group}]}
  Duel.SetFusionMaterial: {returns: []}
  Duel.GetRitualMaterial: {returns: [{type: Group}]}
  Duel.ReleaseRitualMaterial: {returns: []}
  Duel.GetFusionMaterial: {returns: [{type: Group}]}
  Duel.IsSummonCancelable: {returns: [{type: boolean}]}
  Duel.SetSelectedCard: {returns: []}
  Duel.GrabSelectedCard: {returns: [{type: Group}]}
  Duel.SetTargetCard: {returns: []}
  Duel.ClearTargetCard: {returns: []}
  Duel.SetTargetPlayer: {returns: []}
  Duel.SetTargetParam: {returns: []}
  Duel.SetOperationInfo: {returns: []}
  Duel.GetOperationInfo: {returns: [{type: boolean|nil}, {type: Group|nil}, {type: integer|nil}, {type: integer|nil}, {type: integer|nil}]}
  Duel.SetPossibleOperationInfo: {returns: []}
  Duel.GetPossibleOperationInfo: {returns: [{type: boolean|nil}, {type: Group|nil}, {type: integer|nil}, {type: integer|nil}, {type: integer|nil}]}
  Duel.GetOperationCount: {returns: [{type: integer|nil}]}
  Duel.ClearOperationInfo: {returns: []}
  Duel.Overlay: {returns: []}
  Duel.GetOverlayGroup: {returns: [{type: Group}]}
  Duel.GetOverlayCount: {returns: [{type: integer}]}
  Duel.CheckRemoveOverlayCard: {returns: [{type: boolean}]}
  Duel.RemoveOverlayCard: {returns: [{type: integer}]}
  Duel.Hint: {returns: []}
  Duel.HintSelection: {returns: []}
  Duel.SelectEffectYesNo: {prompts: true, returns: [{type: boolean}]}
  Duel.SelectYesNo: {prompts: true, returns: [{type: boolean}]}
  Duel.SelectOption: {prompts: true, returns: [{type: integer}]}
  Duel.SelectPosition: {prompts: true, returns: [{type: integer}]}
  Duel.SelectDisableField: {prompts: true, returns: [{type: integer|nil}]}
  Duel.SelectFieldZone: {prompts: true, returns: [{type: integer|nil}]}
  Duel.AnnounceRace: {prompts: true, returns: [{type: integer}]}
  Duel.AnnounceAttribute: {prompts: true, returns: [{type: integer}]}
  Duel.AnnounceNumberRange: {prompts: true, returns: [{type: integer|nil}, {type: integer|nil}]}
  Duel.AnnounceLevel: {prompts: true, returns: [{type: integer|nil}, {type: integer|nil}]}
  Duel.AnnounceCard: {prompts: true, returns: [{type: integer}]}
  Duel.AnnounceType: {prompts: true, returns: [{type: integer}]}
  Duel.AnnounceNumber: {prompts: true, returns: [{type: integer}, {type: integer}]}
  Duel.AnnounceCoin: {prompts: true, returns: [{type: integer}]}
  Duel.TossCoin: {returns: [{type: integer, repeats: true}]}
  Duel.TossDice: {returns: [{type: integer, repeats: true}]}
  Duel.RockPaperScissors: {returns: [{type: integer}]}
  Duel.GetCoinResult: {returns: [{type: integer, repeats: true}]}
  Duel.GetDiceResult: {returns: [{type: integer, repeats: true}]}
  Duel.SetCoinResult: {returns: []}
  Duel.SetDiceResult: {returns: []}
  Duel.IsDuelType: {returns: [{type: boolean}]}
  Duel.GetDuelType: {returns: [{type: integer}]}
  Duel.IsPlayerAffectedByEffect: {returns: [{type: Effect|nil}]}
  Duel.GetPlayerEffect: {returns: [{type: Effect|nil}, {type: Effect, repeats: true}]}
  Duel.IsPlayerCanDraw: {returns: [{type: boolean}]}
  Duel.IsPlayerCanDiscardDeck: {returns: [{type: boolean}]}
  Duel.IsPlayerCanDiscardDeckAsCost: {returns: [{type: boolean}]}
  Duel.IsPlayerCanSummon: {returns: [{type: boolean}]}
  Duel.CanPlayerSetMonster: {returns: [{type: boolean}]}
  Duel.CanPlayerSetSpellTrap: {returns: [{type: boolean}]}
  Duel.IsPlayerCanSpecialSummon: {returns: [{type: boolean}]}
  Duel.IsPlayerCanFlipSummon: {returns: [{type: boolean}]}
  Duel.IsPlayerCanSpecialSummonMonster: {returns: [{type: boolean}]}
  Duel.IsPlayerCanSpecialSummonCount: {returns: [{type: boolean}]}
  Duel.IsPlayerCanRelease: {returns: [{type: boolean}]}
  Duel.IsPlayerCanRemove: {returns: [{type: boolean}]}
  Duel.IsPlayerCanSendtoHand: {returns: [{type: boolean}]}
  Duel.IsPlayerCanSendtoGrave: {returns: [{type: boolean}]}
  Duel.IsPlayerCanSendtoDeck: {returns: [{type: boolean}]}
  Duel.IsPlayerCanAdditionalSummon: {returns: [{type: boolean}]}
  Duel.IsPlayerCanPendulumSummon: {returns: [{type: boolean}]}
  Duel.IsPlayerCanProcedureSummonGroup: {returns: [{type: boolean}]}
  Duel.IsChainNegatable: {returns: [{type: boolean}]}
  Duel.IsChainDisablable: {returns: [{type: boolean}]}
  Duel.IsChainSolving: {returns: [{type: boolean}]}
  Duel.CheckChainTarget: {returns: [{type: boolean}]}
  Duel.CheckChainUniqueness: {returns: [{type: boolean}]}
  Duel.GetActivityCount: {returns: [{type: integer, repeats: true}]}
  Duel.CheckPhaseActivity: {returns: [{type: boolean}]}
  Duel.AddCustomActivityCounter: {params: [{name: counter_id, type: integer}, {name: activity, type: integer, family: [ACTIVITY]}, {name: allowed, type: function, role: condition, callback: {args: [subject Card|Effect, tp integer, chain_id integer], returns: boolean}, stages: [continuous]}], returns: []}
  Duel.GetCustomActivityCount: {returns: [{type: integer}]}
  Duel.GetBattledCount: {returns: [{type: integer}]}
  Duel.IsAbleToEnterBP: {returns: [{type: boolean}]}
  Duel.GetRandomNumber: {returns: [{type: integer}]}
  Duel.AssumeReset: {returns: []}
  Duel.GetCardFromCardID: {returns: [{type: Card|nil}]}
  Duel.LoadScript: {}
  Duel.TagSwap: {returns: []}
  Duel.GetPlayersCount: {returns: [{type: integer}]}
  Duel.SwapDeckAndGrave: {returns: []}
  Duel.MajesticCopy: {returns: []}
  Duel.GetStartingHand: {returns: [{type: integer}]}
  Duel.GetReasonPlayer: {returns: [{type: integer}]}
  Duel.GetReasonEffect: {returns: [{type: Effect|nil}]}
  Duel.GetCardAliasFromCode: {returns: [{type: integer|nil}]}
  Duel.GetCardTypeFromCode: {returns: [{type: integer|nil}]}
  Duel.GetCardLevelFromCode: {returns: [{type: integer|nil}]}
  Duel.GetCardAttributeFromCode: {returns: [{type: integer|nil}]}
  Duel.GetCardRaceFromCode: {returns: [{type: integer|nil}]}
  Duel.GetCardAttackFromCode: {returns: [{type: integer|nil}]}
  Duel.GetCardDefenseFromCode: {returns: [{type: integer|nil}]}
  Duel.GetCardRscaleFromCode: {returns: [{type: integer|nil}]}
  Duel.GetCardLscaleFromCode: {returns: [{type: integer|nil}]}
  Duel.GetCardLinkMarkerFromCode: {returns: [{type: integer|nil}]}
  Duel.GetCardSetcodeFromCode: {returns: [{type: integer, repeats: true}]}
  Effect.CreateEffect: {params: [*c], returns: [{type: Effect}]}
  Effect.GlobalEffect: {returns: [{type: Effect}]}
  Effect.Clone: {params: [*e], returns: [{type: Effect}]}
  Effect.Reset: {returns: []}
  Effect.GetFieldID: {returns: [{type: integer}]}
  Effect.SetDescription: {params: [*e, {name: description, type: integer, role: prompt}], returns: []}
  Effect.SetCode: {params: [*e, {name: code, type: integer, family: [EFFECT, EVENT, PHASE, COUNTER, CARD]}], returns: []}
  Effect.SetRange: {params: [*e, {name: range, type: integer, family: [LOCATION]}], returns: []}
  Effect.SetTargetRange: {params: [*e, {name: s_range, type: integer, family: [LOCATION, POS]}, {name: o_range, type: integer, family: [LOCATION, POS]}], returns: []}
  Effect.SetAbsoluteRange: {params: [*e, *player, *own, *opposing], returns: []}
  Effect.SetCountLimit: {params: [*e, *count, {name: code, type: integer|table, optional: true}, {name: flags, type: integer, optional: true, family: [EFFECT_COUNT_CODE]}], returns: []}
  Effect.SetReset: {params: [*e, {name: reset, type: integer, family: [RESET, PHASE]}, {name: count, type: integer, optional: true}], returns: []}
  Effect.SetType: {params: [*e, {name: type, type: integer, family: [EFFECT_TYPE]}], returns: []}
  Effect.SetProperty: {params: [*e, {name: flags, type: integer, family: [EFFECT_FLAG]}, {name: flags2, type: integer, optional: true, family: [EFFECT_FLAG2]}], returns: []}
  Effect.SetLabel: {params: [*e, {name: "...", type: integer|table}], returns: []}
  Effect.SetLabelObject: {params: [*e, {name: object, type: Card|Group|Effect|table, optional: true}], returns: []}
  Effect.SetCategory: {params: [*e, {name: category, type: integer, family: [CATEGORY]}], returns: []}
  Effect.SetHintTiming: {params: [*e, {name: s_timing, type: integer, family: [TIMING]}, {name: o_timing, type: integer, optional: true, family: [TIMING]}], returns: []}
  Effect.SetCondition: {params: [*e, {name: condition, type: function, role: condition, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer], returns: boolean}, stages: [condition]}], returns: []}
  Effect.SetTarget: {params: [*e, {name: target, type: function, role: target, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer, chkc Card|nil], returns: boolean|nil}, stages: [legality check, activation]}], returns: []}
  Effect.SetCost: {params: [*e, {name: cost, type: function, role: cost, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer, chk integer], returns: boolean|nil}, stages: [cost check, cost]}], returns: []}
  Effect.SetValue: {params: [*e, {name: value, type: number|boolean|function, role: value, callback: {args: [e Effect, "... any"]}, stages: [continuous]}], returns: []}
  Effect.SetOperation: {params: [*e, {name: operation, type: function, optional: true, role: operation, callback: {args: [e Effect, tp integer, eg Group, ep integer, ev integer, re Effect, r integer, rp integer]}, stages: [resolution]}], returns: []}
  Effect.SetOwnerPlayer: {params: [*e, *player], returns: []}
  Effect.GetDescription: {returns: [{type: integer}]}
  Effect.GetCode: {returns: [{type: integer}]}
  Effect.GetRange: {returns: [{type: integer}]}
  Effect.GetTargetRange: {returns: [{type: integer}, {type: integer}]}
  Effect.GetCountLimit: {returns: [{type: integer}, {type: integer}, {type: integer}, {type: integer}, {type: integer}]}
  Effect.GetReset: {returns: [{type: integer}, {type: integer}]}
  Effect.GetType: {returns: [{type: integer}]}
  Effect.GetProperty: {returns: [{type: integer}, {type: integer}]}
  Effect.GetLabel: {returns: [{type: integer}, {type: integer, repeats: true}]}
  Effect.GetLabelObject: {returns: [{type: Card|Group|Effect|table|nil}]}
  Effect.GetCategory: {returns: [{type: integer}]}
  Effect.GetOwner: {returns: [{type: Card}]}
  Effect.GetHandler: {returns: [{type: Card}]}
  Effect.GetOwnerPlayer: {returns: [{type: integer}]}
  Effect.GetHandlerPlayer: {returns: [{type: integer}]}
  Effect.GetHintTiming: {returns: [{type: integer}, {type: integer}]}
  Effect.GetCondition: {returns: [{type: function|nil}]}
  Effect.GetTarget: {returns: [{type: function|nil}]}
  Effect.GetCost: {returns: [{type: function|nil}]}
  Effect.GetValue: {returns: [{type: integer|function}]}
  Effect.GetOperation: {returns: [{type: function|nil}]}
  Effect.GetActiveType: {returns: [{type: integer}]}
  Effect.IsActiveType: {returns: [{type: boolean}]}
  Effect.IsHasProperty: {returns: [{type: boolean}]}
  Effect.IsHasCategory: {returns: [{type: boolean}]}
  Effect.IsHasType: {returns: [{type: boolean}]}
  Effect.IsActivatable: {returns: [{type: boolean}]}
  Effect.IsActivated: {returns: [{type: boolean}]}
  Effect.GetActivateLocation: {returns: [{type: integer}]}
  Effect.GetActivateSequence: {returns: [{type: integer}]}
  Effect.CheckCountLimit: {returns: [{type: boolean}]}
  Effect.UseCountLimit: {returns: []}
  Effect.RestoreCountLimit: {returns: []}
  Effect.GetLuaRef: {returns: [{type: integer}]}
  Effect.FromLuaRef: {returns: [{type: Effect}]}
  Effect.IsDeleted: {returns: [{type: boolean}]}
  Group.CreateGroup: {returns: [{type: Group}]}
  Group.FromCards: {returns: [{type: Group}]}
  Group.Clone: {returns: [{type: Group}]}
  Group.DeleteGroup: {returns: []}
  Group.KeepAlive: {returns: [{type: Group}]}
  Group.Clear: {returns: [{type: Group}]}
  Group.AddCard: {returns: [{type: Group}]}
  Group.Merge: {returns: [{type: Group}]}
  Group.RemoveCard: {returns: [{type: Group}]}
  Group.Sub: {returns: [{type: Group}]}
  Group.GetNext: {returns: [{type: Card|nil}]}
  Group.GetFirst: {returns: [{type: Card|nil}]}
  Group.TakeatPos: {returns: [{type: Card|nil}]}
  Group.GetCount: {returns: [{type: integer}]}
  Group.Filter: {params: [&g {name: g, type: Group}, &filter {name: filter, type: function, role: filter, callback: {args: [c Card], extra: true, returns: boolean}}, *excluded, *rest], returns: [{type: Group}]}
  Group.Match: {params: [*g, *filter, *excluded, *rest], returns: [{type: Group}]}
  Group.FilterCount: {params: [*g, *filter, *excluded, *rest], returns: [{type: integer}]}
  Group.FilterSelect: {prompts: true, params: [*g, *chooser, *filter, *min, *max, *cancel_or_excluded, *rest], returns: [{type: Group|nil}]}
  Group.Select: {prompts: true, returns: [{type: Group|nil}]}
  Group.SelectUnselect: {prompts: true, returns: [{type: Card|nil}]}
  Group.RandomSelect: {returns: [{type: Group}]}
  Group.IsExists: {params: [*g, *filter, *count, *excluded, *rest], returns: [{type: boolean}]}
  Group.CheckWithSumEqual: {params: [*g, &getter {name: getter, type: function, role: getter, callback: {args: [c Card], extra: true, returns: integer}}, &sum {name: sum, type: integer}, *min, *max, *rest], returns: [{type: boolean}, {type: boolean}]}
  Group.SelectWithSumEqual: {prompts: true, params: [*g, *chooser, *getter, *sum, *min, *max, *rest], returns: [{type: Group}]}
  Group.CheckWithSumGreater: {params: [*g, *getter, *sum, *rest], returns: [{type: boolean}, {type: boolean}]}
  Group.SelectWithSumGreater: {prompts: true, params: [*g, *chooser, *getter, *sum, *rest], returns: [{type: Group}]}
  Group.GetMinGroup: {params: [*g, *getter, *rest], returns: [{type: Group|nil}, {type: integer|nil}]}
  Group.GetMaxGroup: {params: [*g, *getter, *rest], returns: [{type: Group|nil}, {type: integer|nil}]}
  Group.GetSum: {params: [*g, *getter, *rest], returns: [{type: integer}]}
  Group.GetBitwiseAnd: {params: [*g, *getter, *rest], returns: [{type: integer}]}
  Group.GetBitwiseOr: {params: [*g, *getter, *rest], returns: [{type: integer}]}
  Group.GetClass: {params: [*g, *getter, *rest], returns: [{type: table}]}
  Group.GetClassCount: {params: [*g, *getter, *rest], returns: [{type: integer}]}
  Group.Remove: {params: [*g, *filter, *excluded, *rest], returns: [{type: Group}]}
  Group.__band: {returns: [{type: Group}]}
  Group.__add: {returns: [{type: Group}]}
  Group.__sub: {returns: [{type: Group}]}
  Group.__len: {returns: [{type: integer}]}
  Group.__eq: {returns: [{type: boolean}]}
  Group.Equal: {returns: [{type: boolean}]}
  Group.__lt: {returns: [{type: boolean}]}
  Group.__le: {returns: [{type: boolean}]}
  Group.__gc: {}
  Group.IsContains: {returns: [{type: boolean}]}
  Group.SearchCard: {params: [*g, *filter, *rest], returns: [{type: Card|nil}]}
  Group.Split: {params: [*g, *filter, *excluded, *rest], returns: [{type: Group}, {type: Group}]}
  Group.Includes: {returns: [{type: boolean}]}
  Group.GetBinClassCount: {params: [*g, *getter, *rest], returns: [{type: integer}]}
  Group.GetLuaRef: {returns: [{type: integer}]}
  Group.FromLuaRef: {returns: [{type: Group}]}
  Group.IsDeleted: {returns: [{type: boolean}]}
  Debug.Message: {returns: []}
  Debug.AddCard: {returns: [{type: Card|nil}]}
  Debug.SetPlayerInfo: {returns: []}
  Debug.PreSummon: {returns: []}
  Debug.PreEquip: {returns: [{type: boolean}]}
  Debug.PreSetTarget: {returns: []}
  Debug.PreAddCounter: {returns: []}
  Debug.ReloadFieldBegin: {returns: []}
  Debug.ReloadFieldEnd: {returns: []}
  Debug.SetAIName: {returns: []}
  Debug.ShowHint: {returns: []}
  Debug.PrintStacktrace: {returns: []}
  Debug.CardToStringWrapper: {}
