"""Writes a design as Lua, in one of the many ways that a scripter might."""

from explorer.meaning.records import Pick
from tests.generated.designs import GRAVE, STAT_CHANGES, tests_of

EVENT = "e,tp,eg,ep,ev,re,r,rp"
SPELLINGS = {
    "face_up": ["c:IsFaceup()"],
    "name": ["c:IsCode({})"],
    "level_at_most": ["c:IsLevelBelow({})"],
    "level_at_least": ["c:IsLevelAbove({})"],
    "atk_at_most": ["c:IsAttackBelow({})"],
    "attribute": ["c:IsAttribute({})", "c:IsAttribute({})", "Card.IsAttribute(c,{})"],
    "race": ["c:IsRace({})", "c:IsRace({})", "Card.IsRace(c,{})"],
    "card_type": ["c:IsType({})"],
}
CATEGORIES = {
    "draw": "DRAW",
    "damage": "DAMAGE",
    "gain_lp": "RECOVER",
    "mill": "DECKDES",
    "destroy": "DESTROY",
    "add_to_hand": "TOHAND",
    "return_to_hand": "TOHAND",
    "special_summon": "SPECIAL_SUMMON",
    "change_atk": "ATKCHANGE",
    "change_def": "DEFCHANGE",
}
HINTS = {"destroy": "HINTMSG_DESTROY", "add_to_hand": "HINTMSG_ATOHAND", "return_to_hand": "HINTMSG_RTOHAND"}
ABLE = {
    "send_to_grave": "c:IsAbleToGraveAsCost()",
    "shuffle_into_deck": "c:IsAbleToDeckOrExtraAsCost()",
    "add_to_hand": "c:IsAbleToHand()",
    "return_to_hand": "c:IsAbleToHand()",
    "special_summon": "RD.IsCanBeSpecialSummoned(c,e,tp,POS_FACEUP)",
}
NAME_SLOT, CHOICE_SLOT, QUESTION_SLOT = range(3)


def indented(lines):
    return [f"\t{line}" for line in lines]


def ranges(place):
    return ",".join(side.names[0] if side else "0" for side in (place.own, place.other))


class ScriptWriter:
    def __init__(self, card_id, rng):
        self.rng = rng
        self.table, self.id, self.header = rng.choice(
            [
                ("cm", "m", ["local cm,m=GetID()"]),
                ("cm", "m", [f"local m={card_id}", 'local cm=_G["c"..m]']),
                ("s", "id", ["local s,id,o=GetID()"]),
                (f"c{card_id}", "code", [f"local code={card_id}"]),
            ]
        )
        self.uses_helpers = rng.random() < 0.7
        self.named, self.definitions, self.filters = [], [], {}

    def script(self, design, is_monster):
        setters = [f"SetDescription({self.prompt(NAME_SLOT)})"]
        if kinds := [f"CATEGORY_{CATEGORIES[a.verb]}" for a in design.resolution if a.verb in CATEGORIES]:
            setters.append(f"SetCategory({'+'.join(dict.fromkeys(kinds))})")
        if is_monster:
            setters += ["SetType(EFFECT_TYPE_IGNITION)", "SetRange(LOCATION_MZONE)"]
        else:
            setters += ["SetType(EFFECT_TYPE_ACTIVATE)", "SetCode(EVENT_FREE_CHAIN)"]
        setters += [f"SetCondition({self.condition(needed.condition)})" for needed in design.condition]
        setters += [f"SetCost({self.cost(action)})" for action in design.cost]
        first, *rest = design.resolution
        needed = [first, *(action for action in rest if action.verb == "draw" and not action.optional)]
        if check := " and ".join(filter(None, map(self.legality, needed))):
            setters.append(
                f"SetTarget({self.define('target', f'{EVENT},chk', [f'if chk==0 then return {check} end'])})"
            )
        body = [line for action in design.resolution for line in self.resolve(action)]
        setters.append(f"SetOperation({self.define('operation', EVENT, body)})")

        setup = ["local e1=Effect.CreateEffect(c)", *(f"e1:{setter}" for setter in setters), "c:RegisterEffect(e1)"]
        if self.named:
            self.header.append(f"local list={{{','.join(map(str, self.named))}}}")
            setup.insert(0, "RD.AddCodeList(c,list)")
        lines = [*self.header, f"function {self.table}.initial_effect(c)", *indented(setup), "end", *self.definitions]
        return "\n".join(lines) + "\n"

    def define(self, name, parameters, body):
        self.definitions += [f"function {self.table}.{name}({parameters})", *indented(body), "end"]
        return f"{self.table}.{name}"

    def prompt(self, slot):
        return f"aux.Stringid({self.id},{slot})"

    def spell(self, thing):
        if passcode := getattr(thing, "passcode", None):
            self.named += {passcode}.difference(self.named)
            return f"list[{self.named.index(passcode) + 1}]"
        return "+".join(thing.names) or thing.value

    def filter(self, cards, verb=None):
        if (cards, verb) not in self.filters:
            tests = [self.rng.choice(SPELLINGS[t.word]).format(*map(self.spell, t.args)) for t in tests_of(cards)]
            body = [f"return {' and '.join([*tests, *filter(None, [ABLE.get(verb)])])}"]
            name = f"filter{len(self.filters) + 1}"
            self.filters[cards, verb] = self.define(name, "c,e,tp" if verb == "special_summon" else "c", body)
        return self.filters[cards, verb]

    def exists(self, cards, count, verb=None):
        more = ",e,tp" * (verb == "special_summon")
        return f"Duel.IsExistingMatchingCard({self.filter(cards, verb)},tp,{ranges(cards.place)},{count},nil{more})"

    def condition(self, test):
        if test.word == "summon_turn":
            if self.uses_helpers:
                return "RD.ConditionSummonTurn"
            code = "RD.IsSummonTurn(e:GetHandler())"
        elif test.word == "more":
            code = self.rng.choice(("Duel.GetLP(tp)<={}", "{}>=Duel.GetLP(tp)")).format(test.args[1].value)
        else:
            code = self.exists(test.args[0], test.args[1].value)
        return self.define("condition", EVENT, [f"return {code}"])

    def cost(self, action):
        if pick := action.cards:
            helper = {"send_to_grave": "CostSendHandToGrave", "shuffle_into_deck": "CostSendGraveToDeck"}[action.verb]
            call = f"RD.{helper}({self.filter(pick.cards, action.verb)},{pick.min.value},{pick.max.value})"
        elif action.verb == "mill":
            call = f"RD.CostSendDeckTopToGrave({action.amount.value})"
        elif self.uses_helpers:
            call = f"RD.CostPayLP({action.amount.value})"
        else:
            lp = action.amount.value
            body = [f"if chk==0 then return Duel.CheckLPCost(tp,{lp}) end", f"Duel.PayLPCost(tp,{lp})"]
            return self.define("cost", f"{EVENT},chk", body)
        self.definitions.append(f"{self.table}.cost={call}")
        return f"{self.table}.cost"

    def legality(self, action):
        if isinstance(action.cards, Pick):
            room = "Duel.GetLocationCount(tp,LOCATION_MZONE)>0 and " * (action.verb == "special_summon")
            return room + self.exists(action.cards.cards, 1, action.verb)
        method = {"draw": "IsPlayerCanDraw", "mill": "IsPlayerCanDiscardDeck"}.get(action.verb)
        return method and f"Duel.{method}(tp,{action.amount.value})"

    def resolve(self, action):
        if action.optional and action.verb == "draw":
            return [f"RD.CanDraw({self.prompt(QUESTION_SLOT)},tp,{action.amount.value},true)"]
        pause = ["Duel.BreakEffect()"] * action.then
        if isinstance(action.cards, Pick):
            return pause + self.choose_and_do(action)
        if action.verb in STAT_CHANGES:
            guard = "if c:IsFaceup() and c:IsRelateToEffect(e) then"
            return ["local c=e:GetHandler()", guard, *indented([self.attach(action, "c")]), "end"]
        method = {"draw": "Draw", "damage": "Damage", "gain_lp": "Recover", "mill": "DiscardDeck"}[action.verb]
        player = "1-tp" if action.verb == "damage" else "tp"
        if self.rng.random() < 0.2:
            return [*pause, f"local n={action.amount.value}", f"Duel.{method}({player},n,REASON_EFFECT)"]
        return [*pause, f"Duel.{method}({player},{action.amount.value},REASON_EFFECT)"]

    def attach(self, action, card):
        reset = "RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END" + "+RESET_OPPO_TURN" * bool(action.duration.turn)
        n = action.amount.value
        if action.verb == "change_level":
            return f"RD.AttachLevel(e,{card},{n},{reset})"
        return f"RD.AttachAtkDef(e,{card},{f'{n},0' if action.verb == 'change_atk' else f'0,{n}'},{reset})"

    def choose_and_do(self, action):
        pick, verb = action.cards, action.verb
        test = self.filter(pick.cards, verb)
        if pick.cards.place.own == GRAVE:
            test = f"aux.NecroValleyFilter({test})"
        among = f"{test},tp,{ranges(pick.cards.place)},{pick.min.value},{pick.max.value},nil"
        if verb == "special_summon":
            return [f"RD.SelectAndSpecialSummon({among},e,POS_FACEUP)"]
        hint = HINTS.get(verb) or self.prompt(CHOICE_SLOT)
        if verb in STAT_CHANGES:
            deed = self.attach(action, "g:GetFirst()")
        else:
            deed = (
                "Duel.Destroy(g,REASON_EFFECT)" if verb == "destroy" else "RD.SendToHandAndExists(g,e,tp,REASON_EFFECT)"
            )
        if action.optional:
            return [
                f"RD.CanSelectAndDoAction({self.prompt(QUESTION_SLOT)},{hint},{among},function(g)",
                f"\t{deed}",
                "end)",
            ]
        if self.uses_helpers:
            return [f"RD.SelectAndDoAction({hint},{among},function(g)", f"\t{deed}", "end)"]
        choice = [f"Duel.Hint(HINT_SELECTMSG,tp,{hint})", f"local g=Duel.SelectMatchingCard(tp,{among})"]
        return [*choice, "if g:GetCount()>0 then", f"\t{deed}", "end"]
