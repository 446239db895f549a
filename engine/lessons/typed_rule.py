"""A rule typed in a child's words. What is not understood is refused, and never guessed at."""

import re
import unicodedata
from itertools import pairwise

from laststone.engine.core.errors import InputError
from laststone.engine.lessons.claims import DOUBLING, FIBONACCI, GAP_GROWS, PAIRS_UP, SAME, Claim, repeating
from laststone.engine.parsing.claims import parse_claim

_LETTERS = "abcdefgh"
_SHORTEST_LIST = 3

_COUNTED = "zero one two three four five six seven eight nine ten eleven twelve"
_RANKED = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_CHINESE = "零 一 二 三 四 五 六 七 八 九 十 十一 十二"
_IN_DIGITS = {
    word: f"{number}{ending}"
    for number, (counted, ranked, chinese) in enumerate(
        zip(_COUNTED.split(), _RANKED.split(), _CHINESE.split(), strict=True)
    )
    for word, ending in (
        (counted, ""),
        (counted + ("es" if number == 6 else "s"), "s"),
        (ranked, "th"),
        (chinese, ""),
    )
}
_NUMBER_WORD = re.compile("[a-z]+|[零一二三四五六七八九十]+")

_LEAD = re.compile(
    r"^((i think|the rule is|the|all|traps?|they|they're|are|is|it|it's|its|when|if|you|should|must|always|"
    r"leave|say|land on|make|them|numbers?|piles?|that|which|in|a(?= multi)) |陷阱是|都是)+"
)
_REWORDED = (
    (re.compile(r"(\d+) ?(x|times?) ?(tables?)"), r"multiples of \1"),
    (re.compile(r"\bmult[a-z]+ of\b"), "multiples of"),
    (re.compile(r"(?:count(?:ing)?|go(?:ing|es)? up) (?:in|by) (\d+)'?s"), r"multiples of \1"),
    (re.compile(r"^(?:groups of|lots of|(?:can )?divided? (?:it |them )?by) (\d+)$"), r"multiples of \1"),
    (re.compile(r"^every (\d+)(?:th|rd|nd)?(?: 1| number| stone)?$|^(\d+)'?s$"), r"multiples of \1\2"),
    (re.compile(r"比?(\d+) ?的倍数 ?[加多] ?(\d+)"), r"multiples of \1 plus \2"),
    (re.compile(r"(\d+) ?的倍数|能被 ?(\d+) ?整除的?数?"), r"multiples of \1\2"),
    (re.compile(r"从 ?(\d+) ?开始,? ?每次加 ?(\d+)"), r"start at \1 and add \2"),
    (re.compile("偶数|双数"), "even"),
    (re.compile("奇数|单数"), "odd"),
)
_ADD = r"(?:keep )?(?:add(?:ing)?(?: on)?|plus|\+|go(?:es)? up (?:by|in)|每次加)"
_STEP = rf"{_ADD} ?(?P<step>[1-9]\d*)(?: (?:each|every) time)?"
_MULTIPLES = r"multiples of (?P<step>[1-9]\d*),? ?"
_FROM_A_START = re.compile(rf"start(?:ing)? (?:at|from|with|on) (?P<more>\d+),? (?:and |then )*{_STEP}")
_SHIFTED = re.compile(rf"{_MULTIPLES}(?:(?:plus|add|\+)|(?P<less>minus|take away|-)) ?(?P<more>\d+)")
_AND_SHIFTED = re.compile(rf"{_MULTIPLES}and (?P<more>\d+) more(?: than (?:those|them|that))?")
_LIST = re.compile(r"\d+((,| |、|;|and|then)+\d+)*[ ,、]*(\.{2,}|and so on|etc|等等?)?")

_FILLER = r"((both|2|the|piles?|numbers?|they|are|is|have|has|in|each|size|of|stones|sides|halves|a) ?)*"
_NAMED_OF_ONE = (
    (
        r"fibon[a-z]+( numbers| sequence)?|add(ing)? (up )?the (last 2|2 before)( numbers?| it| together)*",
        FIBONACCI,
    ),
    ("斐波那契数?列?|前两个数?(相加|的和)", FIBONACCI),
    (r"doubl(e|ing)( it)?( (each|every) time)?", DOUBLING),
)
_NAMED_OF_MORE = (
    (
        rf"{_FILLER}(same|equal|match|matching|mirror|doubles) ?{_FILLER}|两?[堆个]?数?(1样多?|相等|相同)",
        SAME,
    ),
    (r"(nim[ -]?sum|xor)( is | ?= ?)0|a xor b( xor [c-h])* ?= ?0|异或和?(为|是|等于) ?0", PAIRS_UP),
    (r"((every|each|all) )?groups? (has|have) (a )?(partner|pair)s?|groups pair up", PAIRS_UP),
    (r"(gap|difference) (grows|goes up|gets bigger) by 1( (each|every) time)?|差每次[加多大] ?1", GAP_GROWS),
)


def variables_for(piles: int) -> tuple[str, ...]:
    return ("n",) if piles == 1 else tuple(_LETTERS[:piles])


def read_rule(text: str, piles: int) -> Claim:
    """Raises `InputError` with a question if it is half a rule, and `TextError` if it cannot be read."""
    said = " ".join(text.split())
    plain = _plain(said)
    for pattern, claim in _NAMED_OF_ONE if piles == 1 else _NAMED_OF_MORE:
        if re.fullmatch(pattern, plain):
            return claim._replace(words=said)
    if piles == 1 and (steps := _in_steps(plain)):
        return steps._replace(words=said)
    names = variables_for(piles)
    condition = parse_claim(plain, names)
    return Claim(said, lambda numbers: condition(dict(zip(names, numbers, strict=True))))


def _plain(said: str) -> str:
    plain = (
        unicodedata.normalize("NFKC", said.replace("²", "^2").replace("³", "^3")).lower().replace("’", "'")
    )
    plain = re.sub(r"(?<=[^.])[.!?。]$", "", plain).strip()
    plain = _LEAD.sub("", _NUMBER_WORD.sub(lambda word: _IN_DIGITS.get(word[0], word[0]), plain))
    for pattern, wording in _REWORDED:
        plain = pattern.sub(wording, plain)
    return plain


def _in_steps(plain: str) -> Claim | None:
    if found := _FROM_A_START.fullmatch(plain) or _SHIFTED.fullmatch(plain):
        sign = -1 if found.groupdict().get("less") else 1
        return repeating(int(found["step"]), [sign * int(found["more"])])
    if found := _AND_SHIFTED.fullmatch(plain):
        return repeating(int(found["step"]), [0, int(found["more"])])
    if re.fullmatch(_STEP, plain):
        raise InputError("And where do you start? Say it like this: start at 2 and add 5.")
    return _continued(sorted({*map(int, re.findall(r"\d+", plain))})) if _LIST.fullmatch(plain) else None


def _continued(terms: list[int]) -> Claim:
    """A child who lists some traps means "and so on", in both directions."""
    gaps = [later - earlier for earlier, later in pairwise(terms)]
    for count in range(1, len(gaps)):
        # A longer round of gaps must be seen well into its second turn.
        if gaps[count:] == gaps[:-count] and len(gaps) >= 2 * count - 1:
            return repeating(sum(gaps[:count]), terms[:count])
    if len(terms) >= _SHORTEST_LIST:
        for claim, follows in ((DOUBLING, gaps == terms[:-1]), (FIBONACCI, gaps[1:] == terms[:-2])):
            if follows and all(claim.says_trap((each,)) for each in terms):
                return claim
    raise InputError("I cannot see how those numbers go on. Check them, and add a few more.")
