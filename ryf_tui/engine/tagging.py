"""The commands `tag` and `untag`, which a game makes from its own way of naming units."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed, pick
from ryf_tui.engine.params import SECRET, Args, Kind, Param
from ryf_tui.engine.play import Play
from ryf_tui.engine.stock import NAME, UNITS
from ryf_tui.engine.tags import put_tag, tags_of, take_off
from ryf_tui.engine.view import Scene

_CONDITION = NAME._replace(label=N_("Condition"), vocabulary="tags").argument()
_ROUNDS = Param("rounds", N_("Rounds"), Kind.WHOLE, es="turnos", aliases=("rondas",), low=1)
_MOD = Param("mod", N_("Modifier"), Kind.WHOLE, aliases=("modificador",))


def tag_commands(
    select: Callable[[Any, str], Sequence[Any]], *, vocabulary: str = "units", has_rolls: bool = True
) -> tuple[Command, Command]:
    """`select` turns a state and typed names into units. Without `has_rolls`, a modifier is only shown."""

    def borne(state: Any, units: Sequence[Any]) -> list[str]:
        return list({fold(tag.name): tag.name for unit in units for tag in tags_of(state, unit)}.values())

    def tag(play: Play[Any, Any], args: Args) -> None:
        units, mod = select(play.state, args.text("units")), args.whole("mod")
        put_tag(play, units, args.text("name"), rounds=args.whole("rounds"), mod=mod, secret=play.secret)
        if mod and not has_rolls:
            play.answer(N_("The modifier is a reminder: add it to the dice that you throw at the table."))

    def untag(play: Play[Any, Any], args: Args) -> None:
        units = select(play.state, args.text("units"))
        if not (names := borne(play.state, units)):
            raise Refused(_("There is no tag on {who}.").format(who=listed([unit.name for unit in units], 3)))
        take_off(play, units, pick(args.text("name"), names, lambda name: (name,), _("tag")))

    def fill_untag(scene: Scene[Any, Any], known: Mapping[str, str]) -> Mapping[str, str]:
        return {"name": next(iter(borne(scene.state, select(scene.state, known.get("units", "")))), "")}

    who = UNITS._replace(vocabulary=vocabulary)
    return (
        Command(
            "tag",
            "etiquetar",
            N_("Tag"),
            N_("Put a condition of your own on units, for some rounds or until it is taken off."),
            (who, _CONDITION, _ROUNDS, _MOD._replace(in_form=has_rolls), SECRET),
            tag,
            key="'",
            aliases=("etiqueta",),
            newer=True,
        ),
        Command(
            "untag",
            "desetiquetar",
            N_("Untag"),
            N_("Take a condition of your own off units."),
            (who, _CONDITION._replace(kind=Kind.TEXT)),
            untag,
            key='"',
            fill=fill_untag,
            newer=True,
        ),
    )
