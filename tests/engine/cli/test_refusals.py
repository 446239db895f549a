"""What the commands refuse, and how they name the cause."""

import pytest


@pytest.mark.parametrize(
    ("command", "stdin", "advice"),
    [
        ("solve -", "2\n3 3", "add --counted"),
        ("solve -", "Nim\n\n2\r\n3\r\n3\r\n", "add --counted"),
        ("solve -", "1\n2\n3 3", "batch --piles --counted"),
        ("solve - --counted", "3\n3 3", "The count of piles is 3, but the number of piles is 2"),
        ("solve - --counted", "0", "at least one pile"),
        ("solve - --counted", "", "at least one pile"),
        ("solve 2 3 3 --counted", "", "give - in place of the piles"),
        ("batch --piles", "1\n2\n5 6", "with counts (--counted)"),
        ("batch --piles", "2\n3 3", "With --counted"),
        ("batch --piles", "2\n3 4 5\n7 7", "“2 0”"),
    ],
)
def test_a_count_is_never_read_as_a_pile(cli, command, stdin, advice):
    status, lines, err = cli(f"{command} --take any", stdin)
    assert (status, lines) == (2, [])
    assert advice in err


@pytest.mark.parametrize(
    ("command", "stdin", "status", "cause"),
    [
        ("solve 2.5 --take 1..3", "", 2, "not a whole number"),
        ("solve -3 --take 1..3", "", 2, "negative"),
        ("solve -10^3 --take 1..3", "", 2, "negative"),
        ("solve 5 --take -1,2", "", 2, "negative"),
        ("solve 1 000 000 --take 1..3", "", 2, "starts with a zero"),
        ("solve 5 --take 1,2,k", "", 2, "k has no value here. Put a number in its place.\n  1,2,k\n      ^"),
        ("solve 5 --take 1,2,0", "", 2, "\n  1,2,0\n      ^"),
        ("solve 5 --take １，０", "", 2, "\n  １，０\n      ^"),
        ("solve 5 --take 1,2 --k 3", "", 2, "the takes do not use k"),
        ("solve 5 --take 1,k --k 0", "", 2, "a take of 0"),
        ("solve - --take any", "", 2, "at least one pile"),
        ("solve - --take any", "1 000 000", 2, "starts with a zero"),
        ("batch --take 1,k --piles", "1 2", 2, "k has no value"),
        ("batch --take any", "1 2 3\n4 5 6", 2, "--piles"),
        ("solve 5", "", 2, "--take"),
        ("", "", 2, "commands:"),
        ("judge bash", "2\n23 2\n4 0\n", 2, "Line 3: The second number is a take of 0"),
        ("judge bash no-such-file", "", 2, "“no-such-file” cannot be read"),
        ("batch --take 3..1", "5", 2, "backwards"),
        ("table --take 1 --from 5 --to 4", "", 2, "backwards"),
        ("solve 10^18 --take squares", "", 3, "not known"),
        ("table --take squares --to 10^18", "", 3, "not known"),
        ("period --take squares --json", "", 3, "No period is known"),
    ],
)
def test_refusals_name_the_cause_and_print_no_answer(cli, command, stdin, status, cause):
    found, lines, err = cli(command, stdin)
    assert (found, lines) == (status, [])
    assert cause in err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve 5 --take 1 --take 2", "Sets: 2. Piles: 1."),
        ("solve 5 --take 1..3 --last 2", "--last: In this game, the last take makes no difference"),
        ("solve 5 --game dudeney-37 --last 9", "9 is not one of this game’s takes"),
        ("solve 5 5 --game fibonacci-nim", "one pile, not 2"),
        ("solve 5 --game fibonacci-nim --twist rows", "--twist rows cannot be combined with --game"),
        ("solve 5 --game nim --take 1", "not allowed with"),
        ("solve 5 --game nim --k 2", "--k has no meaning"),
        ("period --game wythoff", "about one pile"),
        ("table --game wythoff --to 5 --piles 3", "played on 2 piles, not 3"),
        ("table --game fibonacci-nim --to 5 --piles 2", "played on one pile, not 2"),
        ("table --take any --to 5 --piles 4", "1 to 3 piles"),
        ("table --take 1 --take 2 --take 3 --take 4 --to 5", "up to 3 piles"),
        ("table --take any --to 5 --piles 2 --nim-values", "single piles"),
        ("rule --take k..m", "one parameter"),
        ("solve 5 5 --take 1..k --take 1..m --k 2", "one parameter"),
        ("solve 10 --take 1-n/2", "Did you mean “1..n/2”?\n  1-n/2\n  ^"),
        ("table --take 1..3 --take 2n --to 5", "Did you mean “even”?\n  1..3|2n\n       ^"),
        ("batch --take 'up to 2,500'", "Did you mean “up to 2500” or “up to 2, 500”?"),
        ("table --game dudeney-37 --to 5 --nim-values", "no nim value"),
        ("batch --game wythoff", "needs --piles"),
        ("batch --take 1 --take 2 --piles", "Line 1"),
    ],
)
def test_a_combination_with_no_meaning_is_refused_by_name(cli, command, cause):
    status, lines, errors = cli(command, "1 2 3")
    assert (status, lines) == (2, [])
    assert cause in errors
