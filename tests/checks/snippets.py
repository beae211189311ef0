"""Short ways to write the Lua of a test."""


def effect(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    return f"function cm.initial_effect(c)\n    local e1=Effect.CreateEffect(c)\n{body}end\n"


def ignition(role, *lines):
    """An effect with one callback, whose body is the lines."""
    setup = effect("e1:SetType(EFFECT_TYPE_IGNITION)", f"e1:Set{role.title()}(cm.{role})", "c:RegisterEffect(e1)")
    chk = ",chk" if role in ("cost", "target") else ""
    body = "".join(f"    {line}\n" for line in lines)
    return f"{setup}function cm.{role}(e,tp,eg,ep,ev,re,r,rp{chk})\n{body}end\n"


def function(heading, *lines):
    return f"function cm.{heading}\n" + "".join(f"    {line}\n" for line in lines) + "end\n"


def operation(*lines):
    return function("operation(e,tp)", *lines)
