# The engine's Debug table. Entries without a summary are bare facts from the engine source.
format: 1
engine: ygopro
origin: engine
helpers:
  Debug.Message:
    min_args: 1
    params:
      - {name: message, type: any, optional: true}
    returns: []
  Debug.AddCard:
    min_args: 6
    params:
      - {name: code, type: integer, family: [CARD], role: passcode}
      - {name: owner, type: integer, role: player}
      - {name: player, type: integer, role: player}
      - {name: location, type: integer, family: [LOCATION]}
      - {name: sequence, type: integer}
      - {name: position, type: integer, family: [POS]}
      - {name: summoned_properly, type: boolean, optional: true, default: false}
    returns:
      - {type: Card|nil}
    acts: true
  Debug.SetPlayerInfo:
    min_args: 4
    params:
      - {name: player, type: integer, role: player}
      - {name: lp, type: integer}
      - {name: start_count, type: integer}
      - {name: draw_count, type: integer}
    returns: []
    acts: true
  Debug.PreSummon:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: summon_type, type: integer, family: [SUMMON_TYPE, SUMMON_VALUE]}
      - {name: location, type: integer, optional: true, default: 0, family: [LOCATION]}
    returns: []
    acts: true
  Debug.PreEquip:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: target, type: Card}
    returns:
      - {type: boolean}
    acts: true
  Debug.PreSetTarget:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: target, type: Card}
    returns: []
    acts: true
  Debug.PreAddCounter:
    min_args: 2
    params:
      - {name: c, type: Card}
      - {name: counter, type: integer, family: [COUNTER]}
      - {name: count, type: integer, optional: true, default: 1}
    returns: []
    acts: true
  Debug.ReloadFieldBegin:
    min_args: 1
    params:
      - {name: flags, type: integer, family: [DUEL]}
      - {name: rule, type: integer, optional: true}
    returns: []
    acts: true
  Debug.ReloadFieldEnd:
    min_args: 0
    returns: []
    acts: true
  Debug.SetAIName:
    min_args: 1
    params:
      - {name: name, type: string|number}
    returns: []
  Debug.ShowHint:
    min_args: 1
    params:
      - {name: message, type: any, optional: true}
    returns: []
