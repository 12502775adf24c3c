"""The GM's three aligned panes: initiative, health and ammo."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache

from ryf_tui.engine import limits
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.names import fold
from ryf_tui.engine.seats import TABLE
from ryf_tui.engine.tag_cells import tag_names, with_tags
from ryf_tui.engine.view import Cell, Entry, Row
from ryf_tui.games.ryf1942.field import Piece, Sight, model_of
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at, short_name
from ryf_tui.games.ryf1942.rules.combat import guns
from ryf_tui.games.ryf1942.rules.combat.ammunition import reload_of
from ryf_tui.games.ryf1942.rules.combat.guns import Gun
from ryf_tui.games.ryf1942.rules.combat.orders import order_word
from ryf_tui.games.ryf1942.rules.combat.suppression import suppressed_by
from ryf_tui.games.ryf1942.rules.explosives.fires import alight_ids
from ryf_tui.games.ryf1942.rules.explosives.mortars import shots_left
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted
from ryf_tui.games.ryf1942.rules.turns.initiative import line_name
from ryf_tui.games.ryf1942.state import Condition, Unit, Vehicle
from ryf_tui.games.ryf1942.views import cells
from ryf_tui.games.ryf1942.views.report import gun_report
from ryf_tui.games.ryf1942.words import SIDES

DEAD, VEHICLES, MISSION, SQUAD = "dead", "vehicles", "mission", "squad "
RESERVES = "reserves"
_LOOSE_VEHICLES = 3
_HEALTH = 27
"""The health pane's columns at 80 wide. A place that would be cut is left to the card."""
_NAME_AND_TAG = 17
"""The columns that the two share at 80 wide."""
_SHORTEST_TAG = 4


@lru_cache(maxsize=limits.UNITS)
def _entry(id_: int, name: str) -> Entry:
    return Entry(str(id_), name)


def _side_tone(piece: Unit | Vehicle) -> Tone:
    return Tone.ACCENT if piece.side == "allies" else Tone.NORMAL


class Lines:
    """The roster's entries for one look at the game, and the cells of any of them."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.state = state = sight.state
        self.entries: list[Entry] = []
        self.squads: dict[str, list[Unit]] = {}
        self.dead: list[Unit] = []
        """The dead, and the enemy squads in which nobody stands."""
        self._add_units(self._filtered(state.in_order))
        self.vehicles = self._filtered(state.fielded)
        if len(self.vehicles) > _LOOSE_VEHICLES:
            self._add_folder(VEHICLES, "", self.vehicles)
        else:
            self.entries += [_entry(vehicle.id, vehicle.name) for vehicle in self.vehicles]
        self.reserves: list[Unit | Vehicle] = [
            *self._filtered([vehicle for vehicle in state.vehicles if vehicle.reserve]),
            *self._filtered(state.reserves),
        ]
        if self.reserves:
            self._add_folder(RESERVES, "", self.reserves)
        if self.dead:
            self._add_folder(DEAD, "", self.dead)
        if state.objectives or state.mission:
            self.entries.append(Entry(MISSION, ""))

    def _filtered(self, pieces: Sequence[Piece]) -> Sequence[Piece]:
        word = self.sight.look.filter
        if word.startswith("@"):
            return [piece for piece in pieces if is_at(self.state, piece.at, word[1:])]
        side = next((side for side, spanish in SIDES.items() if fold(word) in (side, spanish)), None)
        return [piece for piece in pieces if piece.side == side] if side else pieces

    def _add_units(self, units: Sequence[Unit]) -> None:
        turn, order = self.state.turn, []
        for unit in units:
            if not unit.squad:
                order.append(unit)
            elif unit.squad in self.squads:
                self.squads[unit.squad].append(unit)
            else:
                self.squads[unit.squad] = [unit]
                order.append(unit)
        self._initiatives = [unit.initiative for unit in order]
        for unit in order:
            if not unit.squad:
                if unit.hp <= 0 and unit.dead and unit.id != turn:
                    self.dead.append(unit)
                else:
                    self.entries.append(_entry(unit.id, unit.name))
            elif not any(map(self._keeps_its_squad_listed, self.squads[unit.squad])):
                self.dead += self.squads[unit.squad]
            else:
                self._add_folder(SQUAD + unit.squad, unit.squad, self.squads[unit.squad])

    def _keeps_its_squad_listed(self, unit: Unit) -> bool:
        """The players' own wounded stay in view, to be cared for."""
        if unit.standing or unit.id == self.state.turn:
            return True
        return not unit.dead and (unit.pc or unit.side in self.state.players_sides)

    def _add_folder(self, key: str, subject: str, members: Sequence[Unit | Vehicle]) -> None:
        self.entries.append(Entry(key, subject, folds=True))
        if self.sight.look.is_open(key):
            self.entries += [_entry(member.id, member.name) for member in members]

    def piece(self, key: str) -> Unit | Vehicle | None:
        return self.state.piece(int(key)) if key.isdecimal() else None

    def members(self, key: str) -> list[Unit]:
        return self.dead if key == DEAD else self.squads.get(key.removeprefix(SQUAD), [])

    @cached_property
    def _alight(self) -> set[int]:
        return alight_ids(self.state)

    @cached_property
    def _name_and_tag(self) -> int:
        """The sign of a tie takes a column from every line."""
        rolled = [number for number in self._initiatives if number is not None]
        return _NAME_AND_TAG if len(set(rolled)) == len(rolled) else _NAME_AND_TAG - 1

    @cached_property
    def _in_the_fog(self) -> set[int]:
        if not self.state.foggy or self.sight.look.players:
            return set()
        from ryf_tui.games.ryf1942.knowledge import Intelligence

        return {piece.id for piece in Intelligence(self.state, TABLE).unseen()}

    def draw(self, entry: Entry) -> Sequence[Row]:
        sign = "- " if self.sight.look.is_open(entry.key) else "+ "
        piece = self.piece(entry.key)
        if isinstance(piece, Unit):
            return self._unit(piece)
        if isinstance(piece, Vehicle):
            return self._vehicle(piece)
        if entry.key == MISSION:
            done = sum(objective.done for objective in self.state.objectives)
            text = _("objectives: {done} of {count}").format(done=done, count=len(self.state.objectives))
            return (Cell("  "), Cell(_("Mission"), Tone.DIM)), (Cell(text, Tone.DIM),), ()
        if entry.key == VEHICLES:
            lost = sum(vehicle.destroyed for vehicle in self.vehicles)
            title = sign + _("Vehicles ({count})").format(count=len(self.vehicles))
            return (
                (Cell("  "), Cell(title)),
                (Cell(_("{count} destroyed").format(count=lost) if lost else ""),),
                (),
            )
        if entry.key == RESERVES:
            title = sign + _("Reserves ({count})").format(count=len(self.reserves))
            names = ", ".join(dict.fromkeys(map(line_name, self.reserves[:50])))
            return (Cell("  "), Cell(title, Tone.DIM)), (Cell(names, Tone.DIM),), ()
        if entry.key == DEAD:
            only_dead = all(unit.dead for unit in self.dead)
            title = (_("Dead ({count})") if only_dead else _("Down ({count})")).format(count=len(self.dead))
            count = "" if only_dead else cells.head_count(unit.condition for unit in self.dead)
            return (Cell("  "), Cell(sign + title, Tone.DIM)), (Cell(count, Tone.DIM),), ()
        return self._squad(self.members(entry.key), sign)

    def _order_cells(self, units: Sequence[Unit], name: str, tag: Cell, *, numbered: bool) -> Row:
        first, state = units[0], self.state
        number = "" if first.initiative is None or not numbered else str(first.initiative)
        if number and self._initiatives.count(first.initiative) > 1:
            number = f"={number}"
        standing = [unit for unit in units if unit.standing]
        tone = _side_tone(first) if standing else Tone.DIM
        done = state.round and all(unit.had_turn == state.round for unit in standing)
        return (
            Cell(number.rjust(2), Tone.DIM if done else Tone.STRONG, right=True),
            Cell(name, tone),
            tag,
        )

    def _telling(self, units: Sequence[Unit]) -> list[Cell]:
        """What is true of them, the most urgent first. The card has all of it."""
        tags = [tag for unit in units[:50] if not unit.dead for tag in self.tags(unit)]
        urgent = [tag for tag in tags if tag.tone is Tone.DANGER]
        living = sum(not unit.dead for unit in units[:50])
        shared = [tag for tag, count in Counter(tags).items() if count == living or tag.tone is not Tone.DIM]
        return list(dict.fromkeys(urgent + shared))

    def _placed(self, units: Sequence[Unit], name: str) -> tuple[Cell, list[Cell]]:
        """The tag that stands beside the name, and those that have no room there. No word is cut."""
        tags = self._telling(units)
        if self.sight.look.wide and tags:
            return Cell(" ".join(tag.text for tag in tags[:2]), tags[0].tone), tags[2:]
        room = max(_SHORTEST_TAG, self._name_and_tag - len(name))
        # FIRE has a place of its own in the health pane, so it gives way to any other.
        fitting = sorted((t for t in tags if len(t.text) <= room), key=lambda tag: tag.text == _("FIRE"))
        first = next((tag for tag in fitting if tag.text != _("acted")), tags[0] if tags else Cell(""))
        first = first if first in fitting else Cell("")
        return first, [tag for tag in tags if tag != first and tag.text != _("acted")]

    def _line(
        self, units: Sequence[Unit], name: str, health: Row, ammo: Row, *, numbered: bool = True
    ) -> Sequence[Row]:
        """A tag with no room beside the name takes that of the bar, or stands before the ammunition."""
        tag, left_over = self._placed(units, name)
        if (fire := Cell(_("FIRE"), Tone.DANGER)) in left_over:
            left_over.remove(fire)
            health = cells.alight(health)
        if left_over:
            whole = " ".join(cell.text for cell in ammo if cell.text)
            fits = self.sight.look.wide or len(f"{left_over[0].text} · {whole}") <= cells.AMMO
            words = filter(None, [left_over[0].text, whole if fits else ammo[-1].text if ammo else ""])
            alarming = any(cell.tone is Tone.DANGER for cell in ammo)
            ammo = (Cell(" · ".join(words), Tone.DANGER if alarming else left_over[0].tone),)
        return self._order_cells(units, name, tag, numbered=numbered), health, ammo

    def tags(self, unit: Unit) -> list[Cell]:
        state = self.state
        tags = []
        if unit.id in self._alight:
            tags.append(Cell(_("FIRE"), Tone.DANGER))
        if suppressed_by(self.sight, unit):
            tags.append(Cell(_("PINNED"), Tone.DANGER))
        if state.conceals(unit):
            tags.append(Cell(_("hidden"), Tone.DIM))
        tags += [Cell(name, Tone.WARNING) for name in tag_names(state, unit)]
        tags += [
            Cell(order_word(order.kind), Tone.ACCENT) for order in state.orders if unit.id in order.units
        ]
        tags += [Cell(_("suppressing"), Tone.ACCENT) for fire in state.suppressions if fire.by == unit.id]
        if unit.aim:
            tags.append(Cell(_("aiming"), Tone.ACCENT))
        flags = {
            N_("reserve"): unit.reserve,
            N_("fled"): unit.fled,
            N_("captured"): unit.captured,
            N_("unaware"): unit.unaware,
            N_("unseen"): unit.id in self._in_the_fog and unit.standing and not state.conceals(unit),
            N_("acted"): has_acted(self.sight, unit),
        }
        return tags + [Cell(_(flag), Tone.DIM) for flag, on in flags.items() if on]

    def _unit(self, unit: Unit) -> Sequence[Row]:
        inside = bool(unit.squad) or unit.reserve or (unit.dead and unit.id != self.state.turn)
        health = cells.health_cells(
            unit.hp, unit.max_hp, unit.dies_at, unit.condition, wide=self.sight.look.wide
        )
        ready = guns.usable(self.sight, unit)
        ammo = self.ammo(ready[0]) if ready and not unit.dead else ()
        return self._line(
            [unit], f"  {unit.name}" if inside else unit.name, health, ammo, numbered=not inside
        )

    def ammo(self, gun: Gun, *, wide: bool = False) -> Row:
        name = gun.name if wide else cells.short_name(gun.weapon)
        if gun.weapon.kind == "mortar":
            left = shots_left(self.sight, gun)
            spare = "" if gun.held.spare is None else f" +{gun.held.spare}"
            return Cell(name), Cell(
                ngettext("{count} shot", "{count} shots", left).format(count=left) + spare
            )
        return cells.ammo_cells(name, gun_report(self.sight, gun), wide=wide or self.sight.look.wide)

    def _squad(self, members: Sequence[Unit], sign: str) -> Sequence[Row]:
        counts = Counter(unit.condition for unit in members)
        health = cells.head_count(unit.condition for unit in members)
        tone = Tone.NORMAL
        if counts[Condition.UNCONSCIOUS]:
            tone = Tone.DANGER
        elif counts[Condition.INCAPACITATED]:
            tone = Tone.WARNING
        if len(health) > _HEALTH and not self.sight.look.wide:
            health = health.replace(",", "")
        name = f"{sign}{members[0].squad}"
        where = {short_name(self.state, at) for at in {unit.at for unit in members if unit.standing}}
        if len(where) == 1 and "" not in where:
            placed = f"{health} · {where.pop()}"
            health = placed if self.sight.look.wide or len(placed) <= _HEALTH else health
        return self._line(members, name, (Cell(health, tone),), self._squad_ammo(members))

    def _squad_ammo(self, members: Sequence[Unit]) -> Row:
        firing = {fire.by: fire.weapon for fire in self.state.suppressions}
        for unit in (unit for unit in members[:50] if unit.id in firing):
            for gun in guns.usable(self.sight, unit):
                if gun.weapon.name == firing[unit.id]:
                    return self.ammo(gun)
        held = [
            ready[0] for unit in members[:50] if unit.standing and (ready := guns.usable(self.sight, unit))
        ]
        if not held:
            return ()
        heavy = next((gun for gun in held if gun.mounted or gun.weapon.full_crew > 1), None)
        if heavy or len(held) == 1:
            return self.ammo(heavy or held[0])
        reloading = sum(reload_of(self.sight, gun) is not None for gun in held)
        empty = sum(gun.held.capacity > 0 and not gun.held.loaded for gun in held) - reloading
        name = Cell(Counter(cells.short_name(gun.weapon) for gun in held).most_common(1)[0][0])
        if empty > 0:
            return name, Cell(_("{count} EMPTY").format(count=empty), Tone.DANGER)
        if reloading:
            return name, Cell(_("{count} reloading").format(count=reloading), Tone.WARNING)
        return name, Cell(_("{count} ready").format(count=len(held)))

    def _vehicle(self, vehicle: Vehicle) -> Sequence[Row]:
        flags = {
            N_("reserve"): vehicle.reserve,
            N_("hidden"): vehicle.hidden,
            N_("unseen"): vehicle.id in self._in_the_fog,
            N_("moving"): vehicle.moving,
        }
        tag = next((_(flag) for flag, on in flags.items() if on), "")
        name = (
            f"  {vehicle.name}" if vehicle.reserve or len(self.vehicles) > _LOOSE_VEHICLES else vehicle.name
        )
        order = (
            Cell("  "),
            Cell(name, Tone.DIM if vehicle.destroyed else _side_tone(vehicle)),
            Cell(tag, Tone.DIM),
        )
        if vehicle.destroyed:
            return order, (Cell(_("DESTROYED"), Tone.DIM),), ()
        armour = model_of(self.sight, vehicle).armour
        text = _("{count} aboard").format(count=len(self.state.riders(vehicle)))
        text += ", " + _("armour {plates}").format(plates="/".join(map(str, armour))) if armour else ""
        mounted = guns.guns_of(self.sight, vehicle)
        return order, (with_tags(Cell(text), self.state, vehicle),), self.ammo(mounted[0]) if mounted else ()
