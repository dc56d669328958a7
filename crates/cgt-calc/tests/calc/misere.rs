//! The functions of misère play. Their mathematics is tested in `cgt-misere`.

use crate::assert_answers;

#[test]
fn each_universe_keeps_its_own_tables() {
    assert_answers(&[
        ("[compare(1 - 1, 0, u) for u in [full, dicot, full, blocking]]", "[||, =, ||, =]"),
        (
            "[count(born_by(2, u)) for u in [full, blocking, dead_ending, dicot]]",
            "[256, 220, 196, 9]",
        ),
        ("count([g for g in born_by(3, dicot) if is_invertible(g, dicot)])", "489"),
    ]);
}

#[test]
fn a_witness_can_be_checked_by_play() {
    assert_answers(&[(
        "g := {-1|}; x := witness(g, 0, full); [x, misere_outcome(g + x), misere_outcome(x)]",
        "[{||*|0}, P, L]",
    )]);
}

#[test]
fn a_witness_that_is_printed_by_itself_comes_with_its_outcomes() {
    let note = |statement| cgt_calc::Calculator::new().run(statement).note;
    assert!(note("witness({-1|}, 0, full)").unwrap().ends_with("is P, and of the second L"));
    for statement in
        ["-witness(1, 0, full)", "value(witness(1, 0, full))", "x := witness(1, 0, full)"]
    {
        assert_eq!(note(statement), None, "{statement}");
    }
}

#[test]
fn long_sums_are_not_built() {
    assert_answers(&[
        ("misere_outcome(sum([*2 for n in 1..100]) + domineering(3, 4))", "R"),
        ("simplest(sum([domineering(3, 1) - 1 for n in 1..5000]) + 2, dead_ending)", "2"),
    ]);
}

#[test]
fn unfit_arguments_are_refused() {
    let domain = [
        "misere_outcome(on)",
        "misere_outcome(1 + dud)",
        "compare(over, 0, full)",
        "simplest({0|pass}, dicot)",
        "witness(0, tis, full)",
        "is_p_free(on)",
        "witness(* + *, 0, dicot)",
        "canonical_dicot(1)",
        "is_invertible(1, dicot)",
        "is_in(0, left)",
        "born_by(-1, dicot)",
    ];
    assert_answers(&domain.map(|statement| (statement, "error:domain")));
    let limit =
        ["born_by(3, full)", "born_by(4, dicot)", "forms_born_by(3)", "dead_ends_born_by(6)"];
    assert_answers(&limit.map(|statement| (statement, "error:limit")));
}
