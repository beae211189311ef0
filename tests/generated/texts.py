"""Writes a design as card text, in Chinese and in English."""

from explorer.meaning.records import Pick
from tests.generated.designs import ATTRIBUTES, OWN_FIELD, OWN_GRAVE, OWN_HAND, RACES, THEIR_FIELD, tests_of

WORDS = RACES | ATTRIBUTES


def limits_of(cards):
    """By each test's word: its number, passcode or `Word`, or else True."""

    def value(arg):
        return getattr(arg, "passcode", None) or (WORDS.get(arg.names[0], True) if arg.names else arg.value)

    return {test.word: value(*test.args) if test.args else True for test in tests_of(cards)}


class Chinese:
    PLACES = {OWN_HAND: "手卡", OWN_GRAVE: "自己墓地", OWN_FIELD: "自己场上", THEIR_FIELD: "对方场上"}  # noqa: RUF012
    STATS = {"change_atk": "攻击力", "change_def": "守备力", "change_level": "等级"}  # noqa: RUF012

    def __init__(self, names):
        self.names = names

    def text(self, design):
        needs = [*(self.condition(needed.condition) for needed in design.condition), *map(self.action, design.cost)]
        effect = "".join(f"{'那之后，' * a.then}{'可以' * a.optional}{self.action(a)}。" for a in design.resolution)
        return f"【条件】\n{'，'.join(needs) + '才能发动。' if needs else '无'}\n【效果】\n{effect}"

    def prompts(self, design):
        return ["发动效果", "请选择1只怪兽", *(f"是否{self.action(a)}？" for a in design.resolution if a.optional)]

    def monsters(self, cards):
        limits = limits_of(cards)
        face = "表侧表示" * ("face_up" in limits)
        if "name" in limits:
            return f"{face}{'的' * bool(face)}「{self.names[limits['name']]}」"
        forms = {
            "level_at_most": "{}星以下",
            "level_at_least": "{}星以上",
            "attribute": "{.zh}",
            "race": "{.zh}",
            "atk_at_most": "攻击力{}以下",
        }
        notes = "/".join(form.format(limits[word]) for word, form in forms.items() if word in limits)
        return f"{face}{'通常' * ('card_type' in limits)}怪兽{f'（{notes}）' * bool(notes)}"

    def condition(self, test):
        if test.word == "summon_turn":
            return "这张卡召唤的回合"
        subject, count = test.args[0], test.args[1].value
        if test.word == "more":
            return f"自己基本分是{count}以下的场合"
        return f"{self.PLACES[subject.place]}有{self.monsters(subject)}{f'{count}只以上' * (count > 1)}存在的场合"

    def action(self, action):
        n, pick = action.amount and action.amount.value, action.cards
        fields = {"n": n}
        if isinstance(pick, Pick):
            count = f"{'最多' * (pick.min != pick.max)}{pick.max.value}"
            fields |= {"place": self.PLACES[pick.cards.place], "cards": f"{count}只{self.monsters(pick.cards)}"}
            if pick.cards.filter is True:
                return f"把{count}张手卡送去墓地"
        if action.verb in self.STATS:
            whose = "选{place}{cards}，那只怪兽".format(**fields) if isinstance(pick, Pick) else "这张卡"
            until = "下次的对方回合" if action.duration.turn else "回合"
            return f"{whose}的{self.STATS[action.verb]}直到{until}结束时{'上升' if n > 0 else '下降'}{abs(n)}"
        return {
            "pay_lp": "支付{n}基本分",
            "mill": "从自己卡组上面把{n}张卡送去墓地",
            "send_to_grave": "从手卡把{cards}送去墓地",
            "shuffle_into_deck": "让{place}{cards}回到卡组",
            "draw": "抽{n}张卡",
            "damage": "给与对方{n}伤害",
            "gain_lp": "自己回复{n}基本分",
            "destroy": "选{place}{cards}破坏",
            "add_to_hand": "从{place}选{cards}加入手卡",
            "return_to_hand": "选{place}{cards}回到手卡",
            "special_summon": "从{place}选{cards}在自己场上表侧表示特殊召唤",
        }[action.verb].format(**fields)


class English:
    PLACES = {  # noqa: RUF012
        OWN_HAND: "from your hand",
        OWN_GRAVE: "from your GY",
        OWN_FIELD: "you control",
        THEIR_FIELD: "your opponent controls",
    }

    def __init__(self, names):
        self.names = names

    def text(self, design):
        needs = [*(self.condition(needed.condition) for needed in design.condition), *map(self.action, design.cost)]
        effect = [f"{'then, ' * a.then}{'you can ' * a.optional}{self.action(a)}" for a in design.resolution]
        return f"[REQUIREMENT]\n{self.sentences(needs) or 'None'}\n[EFFECT]\n{self.sentences(effect)}"

    def prompts(self, design):
        questions = [self.sentences([self.action(a)], "?") for a in design.resolution if a.optional]
        return ["Use the effect", "Choose a monster", *questions]

    def sentences(self, clauses, mark="."):
        return " ".join(f"{clause[0].upper()}{clause[1:]}{mark}" for clause in clauses)

    def monsters(self, cards, count):
        limits = limits_of(cards)
        forms = {
            "face_up": "face-up",
            "level_at_most": "Level {} or lower",
            "level_at_least": "Level {} or higher",
            "attribute": "{.en}",
            "race": "{.en}",
        }
        words = [form.format(limits[word]) for word, form in forms.items() if word in limits]
        if "name" in limits:
            return " ".join([*words, f'"{self.names[limits["name"]]}"'])
        noun = "Normal Monster" if "card_type" in limits else "monster" if limits else "card"
        weak = f" with {limits['atk_at_most']} or less ATK" if "atk_at_most" in limits else ""
        return " ".join([*words, noun + "s" * (count > 1)]) + weak

    def condition(self, test):
        if test.word == "summon_turn":
            return "you Normal Summoned this card this turn"
        subject, count = test.args[0], test.args[1].value
        if test.word == "more":
            return f"your LP are {count} or less"
        monsters = f"{count} or more {self.monsters(subject, 2)}"
        return (
            f"you have {monsters} in your GY"
            if subject.place == OWN_GRAVE
            else f"{self.PLACES[subject.place]} {monsters}"
        )

    def action(self, action):
        n, pick = action.amount and action.amount.value, action.cards
        cards = "this card"
        if isinstance(pick, Pick):
            count = f"{'up to ' * (pick.min != pick.max)}{pick.max.value}"
            cards = f"{count} {self.monsters(pick.cards, pick.max.value)} {self.PLACES[pick.cards.place]}"
        if action.lasting:
            until = "until the end of " + ("your opponent's next turn" if action.duration.turn else "this turn")
            if action.verb == "change_level":
                return f"{'increase' if n > 0 else 'reduce'} the Level of {cards} by {abs(n)} {until}"
            return f"{cards} {'gains' if n > 0 else 'loses'} {abs(n)} {action.verb[-3:].upper()} {until}"
        return {
            "pay_lp": f"pay {n} LP",
            "mill": f"send the top {'card' if n == 1 else f'{n} cards'} of your Deck to the GY",
            "send_to_grave": f"send {cards} to the GY",
            "shuffle_into_deck": f"shuffle {cards} into the Deck",
            "draw": f"draw {n} card{'s' * (n != 1)}",
            "damage": f"inflict {n} damage to your opponent",
            "gain_lp": f"gain {n} LP",
            "destroy": f"destroy {cards}",
            "add_to_hand": f"add {cards} to your hand",
            "return_to_hand": f"return {cards} to the hand",
            "special_summon": f"Special Summon {cards} face-up",
        }[action.verb]
