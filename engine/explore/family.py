"""One row for each k: a family of games, side by side."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np
from cachetools import LRUCache

from laststone.engine.charts.codes import ABSENT, Codes, filled
from laststone.engine.charts.findings import NO_PATCH, Findings, Patch, Region
from laststone.engine.core.errors import TextError
from laststone.engine.core.picture import Picture
from laststone.engine.core.settings import Setting
from laststone.engine.core.work import Progress, no_progress, part_of
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.layout import Found, Layout, Scope, Spot, Study
from laststone.engine.formats.csv_writing import Row
from laststone.engine.parsing.k_values import size_of
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.findings import SubtractionFindings, findings_for, findings_with_takes
from laststone.engine.rulesets.variants import Setup
from laststone.engine.takes.sets import ANY, Takes

_MOST_ROWS_CHECKED = 1_000
_MOST_ROWS_HELD = 6_000
_MOST_TABLE_BYTES = 96 * 2**20
# Codes cost nearly as much for a short run as for a long one, so they are kept in whole blocks.
_BLOCK = 512
_SHEET_BLOCK = 128
_SUGGESTED_ROWS = 22
_MOST_ROWS_AT_ONCE, _MOST_PILES_AT_ONCE = 40, 128


def takes_at(takes: TakesFamily, k: int) -> Takes:
    """One game of the family, or a `TextError` that names its k."""
    try:
        return takes.at(k)
    except TextError as error:
        raise error.at(f"k = {k}") from None


def check_ends(takes: TakesFamily, k_values: range | None) -> TakesFamily:
    """The takes, if the first and the last k each give a game; else `TextError`."""
    for k in (k_values[0], k_values[-1]) if k_values else ():
        takes_at(takes, k)
    return takes


def suggested_family(setup: Setup) -> tuple[str, str]:
    """Takes with k, and values of k, as they would be typed. Empty for a game that has no such family."""
    if (own := findings_for(setup.rules).takes) is None:
        return "", ""
    takes = setup.settings.get(Setting.TAKES, str(own))
    if not TakesFamily(takes).uses_k:
        takes = "1..k" if own == ANY else f"{own},k"
    first = 2
    # Below 3, the rows of 1, 2, k would all be one game.
    with suppress(TextError):
        family = TakesFamily(takes)
        first = next((k for k in range(2, _SUGGESTED_ROWS) if family.at(k) != family.at(k - 1)), first)
    return takes.replace(",", ", "), f"{first}..{first + _SUGGESTED_ROWS - 1}"


class Family(Layout):
    variables = ("n", "k")
    has_periods_beside = True

    def __init__(self, like: Findings, picture: Picture, takes: TakesFamily, k_values: range) -> None:
        """A row whose k gives no game is left empty."""
        super().__init__(like, picture, Area(range(size_of(k_values)), range(picture.numbering.last + 1)))
        self.takes, self.k_values = takes, k_values
        # Oldest first. It is a plain dictionary, since a frame may look up a thousand rows.
        self._games: dict[int | None, SubtractionFindings | None] = {}
        # Each row may have a table of ten million piles, so fewer rows keep theirs.
        self._with_tables: LRUCache[int | None, SubtractionFindings] = LRUCache(_MOST_TABLE_BYTES, _weight)
        # The rows last asked about, as one array, so that panning along them need not visit each.
        self._sheet = NO_PATCH

    @property
    def scope(self) -> Scope:
        return super().scope._replace(family=(self.takes, self.k_values[:_MOST_ROWS_CHECKED]))

    def game(self, k: int) -> SubtractionFindings | None:
        if k in self._with_tables:
            return self._with_tables[k]
        if k not in self._games:
            self._hold(k, None)
            with suppress(TextError):
                self._hold(k, findings_with_takes(self.findings, self.takes.at(k)))
        return self._games[k]

    def _hold(self, k: int | None, game: SubtractionFindings | None) -> None:
        self._games.pop(k, None)
        self._games[k] = game
        if len(self._games) > _MOST_ROWS_HELD:
            del self._games[next(iter(self._games))]

    def games_in(self, rows: range) -> dict[int, SubtractionFindings]:
        return {k: game for k in self.k_values[rows.start : rows.stop] if (game := self.game(k))}

    def adopt(self, k: int | None, findings: Findings) -> None:
        assert isinstance(findings, SubtractionFindings)
        if (earlier := self._games.get(k)) is None or findings.patch is not earlier.patch:
            self._sheet = NO_PATCH
        size = findings.bytes_held
        self._hold(k, findings.without_tables() if size else findings)
        self._with_tables.pop(k, None)
        if 0 < size <= _MOST_TABLE_BYTES:
            self._with_tables[k] = findings

    def spot(self, cell: Cell) -> Spot | None:
        game = self.game(self.k_values[cell.row]) if self.whole.holds(cell) else None
        return Spot(game, self.picture, (cell.column,), self.k_values[cell.row]) if game else None

    def cell_of(self, numbers: tuple[int, ...], k: int | None = None) -> Cell:
        return Cell(0 if k is None else self.k_values.index(k), numbers[0])

    def row_label(self, row: int) -> int:
        return self.k_values[row]

    def region(self, area: Area) -> Region:
        return (self.picture.numbering.shown_range(area.columns),)

    def codes(self, area: Area, nim: bool) -> Codes:
        (piles,), direction = self.region(area), self.picture.numbering.direction
        if self._sheet.covers((piles, area.rows), nim):
            return self._sheet.read((piles, area.rows), nim)[:, ::direction]
        codes, blocks = filled(area.shape, ABSENT), (_in_whole_blocks(piles, _BLOCK),)
        for index, k in enumerate(self.k_values[area.rows.start : area.rows.stop]):
            if (game := self.game(k)) and (run := game.patch.run(piles, nim)) is not None:
                codes[index] = run
            elif game:
                if not game.lacks(blocks, nim):
                    self.adopt(k, game := _with_codes_kept(game, blocks, nim))
                codes[index] = game.codes((piles,), nim)
        return codes[:, ::direction]

    def _gather_sheet(self, piles: range, rows: range, nim: bool) -> bool:
        """Copies those rows' stored codes into the sheet. False if any are missing."""
        runs = []
        for k in self.k_values[rows.start : rows.stop]:
            game = self._games.get(k) or self.game(k)
            runs.append(game.patch.run(piles, nim) if game else filled(len(piles), ABSENT))
            if runs[-1] is None:
                return False
        self._sheet = Patch((piles, rows), nim, np.array(runs).reshape(len(runs), len(piles)))
        return True

    def solve_at_once(self, area: Area, nim: bool) -> None:
        if len(area.rows) <= _MOST_ROWS_AT_ONCE and self.region(area)[0].stop <= _MOST_PILES_AT_ONCE:
            games = self.games_in(area.rows)
            piles = range(_MOST_PILES_AT_ONCE)
            for found in SubtractionFindings.solved_together(games, piles, nim, no_progress).items():
                self.adopt(*found)

    def lacks(self, area: Area, nim: bool) -> bool:
        """A row with a formula lacks its codes too until they are stored, as a frame has no time for it."""
        (piles,) = self.region(area)
        return not (
            self._sheet.covers((piles, area.rows), nim)
            or self._gather_sheet(_in_whole_blocks(piles, _SHEET_BLOCK), area.rows, nim)
            or self._gather_sheet(piles, area.rows, nim)
        )

    def study(self, area: Area, wider: Area, nim: bool) -> Study:
        region, games = self.region(wider), self.games_in(area.rows) | self.games_in(wider.rows)
        return partial(_solving, games, region, nim)

    def study_of_periods(self, area: Area, nim: bool) -> Study | None:
        games = {k: game for k, game in self.games_in(area.rows).items() if nim not in game.periods}
        return partial(_proving, games, nim) if games else None

    def moves_from(self, cell: Cell, area: Area) -> list[Area]:
        spot = self.spot(cell)
        reached = spot.findings.reached(spot.position, self.region(area)) if spot else ()
        return [Area(Area.of(cell).rows, self.picture.numbering.shown_range(run)) for (run,) in reached]

    def records(self, area: Area, nim: bool) -> Iterator[Row]:
        yield "k", "n", "outcome", *["nim_value"] * nim, "preperiod", "period"
        for spot, verdict in self._verdicts(area, nim):
            period = spot.findings.periods.get(nim)
            repetition = (period.preperiod, period.period) if period else (None, None)
            yield spot.k, *spot.numbers, *verdict, *repetition


def _in_whole_blocks(piles: range, block: int) -> range:
    return range(piles.start // block * block, -(-piles.stop // block) * block)


def _weight(game: SubtractionFindings) -> int:
    return max(game.bytes_held, _MOST_TABLE_BYTES // _MOST_ROWS_HELD)


def _with_codes_kept(game: SubtractionFindings, region: Region, nim: bool) -> SubtractionFindings:
    """The game with the region's codes stored, so that its tables can be let go."""
    return replace(game, patch=Patch(region, nim, game.codes(region, nim)))


def _solving(
    games: Mapping[int, SubtractionFindings], region: Region, nim: bool, progress: Progress
) -> Iterator[Found]:
    games = {k: game for k, game in games.items() if not game.patch.covers(region, nim)}
    unsolved = {k: game for k, game in games.items() if game.lacks(region, nim)}
    solved = SubtractionFindings.solved_together(unsolved, region[0], nim, progress)
    yield from solved.items()
    for index, k in enumerate(left := [k for k in games if k not in solved]):
        progress(index / len(left))
        game = games[k].with_region_solved(region, nim, part_of(progress, index / len(left), 1 / len(left)))
        yield k, _with_codes_kept(game, region, nim)


def _proving(games: Mapping[int, SubtractionFindings], nim: bool, progress: Progress) -> Iterator[Found]:
    # The quick rows come first, so that one hard row does not hold them up.
    hard = []
    for k, game in games.items():
        progress(0)
        yield k, (found := game.proved_at_once(nim))
        hard += [k] * (nim not in found.periods)
    for index, k in enumerate(hard):
        yield k, games[k].proved(nim, part_of(progress, index / len(hard), 1 / len(hard)))
