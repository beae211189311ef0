import pytest

EVENT = "e,tp,eg,ep,ev,re,r,rp"


@pytest.fixture
def steps_of(index_of):
    """The steps of an effect with these callback bodies, as "stage: text". Indents show depth; `?` marks a choice."""

    def make(top="", setup="", **bodies):
        setters = "".join(f"e1:Set{field.title()}(cm.{field})\n" for field in bodies)
        functions = "".join(
            f"function cm.{field}({EVENT}{',chk,chkc' if field in ('cost', 'target') else ''})\n{body}\nend\n"
            for field, body in bodies.items()
        )
        index = index_of(
            "local cm,m=GetID()\nfunction cm.initial_effect(c)\nlocal e1=Effect.CreateEffect(c)\n"
            f"e1:SetType(EFFECT_TYPE_ACTIVATE)\n{setters}{setup}\nc:RegisterEffect(e1)\nend\n{top}\n{functions}"
        )
        rows = index.rows(
            "SELECT stage, depth, text, chooses FROM effect_steps"
            " WHERE effect_id = (SELECT min(effect_id) FROM effects) ORDER BY step"
        )
        return [f"{stage}: {'  ' * depth}{text}{' ?' * chooses}" for stage, depth, text, chooses in rows]

    return make


@pytest.fixture
def resolution_of(steps_of):
    return lambda body, top="": [step.removeprefix("resolution: ") for step in steps_of(top, operation=body)]
