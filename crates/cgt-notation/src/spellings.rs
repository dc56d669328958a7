//! Every fixed spelling of a token: ASCII, the Unicode of a pasted paper, and LaTeX.

use crate::lexer::Kind::{self, *};
use crate::{Constant, Operator, Sign};

const UP: Kind = Arrows(Sign::Plus, 1);
const DOWN: Kind = Arrows(Sign::Minus, 1);

/// A spelling stands before any other that it starts with.
pub(crate) const SYMBOLS: &[(&str, Kind)] = &[
    ("{\\uparrow}", UP),
    ("{\\downarrow}", DOWN),
    ("{\\Uparrow}", Arrows(Sign::Plus, 2)),
    ("{\\Downarrow}", Arrows(Sign::Minus, 2)),
    ("{\\ast}", Star),
    ("{", OpenBrace),
    ("}", CloseBrace),
    (",", Comma),
    ("|>", Infix(Operator::GreaterOrConfused)),
    ("|", Bars(1)),
    ("(", OpenParen),
    (")", CloseParen),
    ("+-", PlusMinus),
    ("+", Plus),
    ("-", Minus),
    ("*", Star),
    ("/", Slash),
    ("^\\circ", Degree),
    ("^{\\circ}", Degree),
    ("^", UP),
    ("[", OpenBracket),
    ("]", CloseBracket),
    ("..", Infix(Operator::Range)),
    (".", Dot),
    (":=", Assign),
    (":", Infix(Operator::OrdinalSum)),
    ("&", Infix(Operator::Sides)),
    ("==", Infix(Operator::Equal)),
    ("=", Assign),
    ("!=", Infix(Operator::NotEqual)),
    ("<=", Infix(Operator::LessOrEqual)),
    ("<>", Infix(Operator::Confused)),
    ("<|", Infix(Operator::LessOrConfused)),
    ("<", Infix(Operator::Less)),
    (">=", Infix(Operator::GreaterOrEqual)),
    (">", Infix(Operator::Greater)),
    ("\\{", OpenBrace),
    ("\\}", CloseBrace),
    ("\\|", Bars(2)),
    ("\\&", Infix(Operator::Sides)),
    ("\\mathbin{\\&}", Infix(Operator::Sides)),
    // Only a bold sign is tiny or miny: a plain one could be an operator.
    ("\\boldsymbol{+}_{", TinySubscript(Sign::Plus)),
    ("\\boldsymbol{-}_{", TinySubscript(Sign::Minus)),
    ("⧾", Tiny(Sign::Plus)),
    ("⧿", Tiny(Sign::Minus)),
    ("↑", UP),
    ("↓", DOWN),
    ("⇑", Arrows(Sign::Plus, 2)),
    ("⇓", Arrows(Sign::Minus, 2)),
    ("∗", Star),
    ("⋆", Star),
    ("±", PlusMinus),
    ("+−", PlusMinus),
    ("−", Minus),
    ("–", Minus),
    ("⁄", Slash),
    ("∣", Bars(1)),
    ("‖", Bars(2)),
    ("∥", Bars(2)),
    ("≤", Infix(Operator::LessOrEqual)),
    ("≥", Infix(Operator::GreaterOrEqual)),
    ("≠", Infix(Operator::NotEqual)),
    ("⧏", Infix(Operator::LessOrConfused)),
    ("⧐", Infix(Operator::GreaterOrConfused)),
    ("■", Tomb),
    ("°", Degree),
    ("·", Nothing),
    ("⋅", Nothing),
    ("∅", Nothing),
];

/// LaTeX that only sets space or size.
pub(crate) const LATEX_BLANKS: &[&str] = &["$", "~", "\\,", "\\;", "\\:", "\\!", "\\ "];

/// The commands that set space or size, without their backslash.
pub(crate) const LATEX_BLANK_COMMANDS: &[&str] =
    &["left", "right", "middle", "big", "Big", "bigl", "bigm", "bigr", "quad", "qquad"];

/// The commands that only choose the font of a word.
pub(crate) const LATEX_FONTS: &[&str] =
    &["mathrm", "mathbf", "mathsf", "mathit", "operatorname", "text", "textbf", "textsc"];

pub(crate) fn latex_command(name: &str) -> Option<Kind> {
    Some(match name {
        "mid" | "vert" => Bars(1),
        "parallel" | "Vert" => Bars(2),
        "uparrow" => UP,
        "downarrow" => DOWN,
        "Uparrow" => Arrows(Sign::Plus, 2),
        "Downarrow" => Arrows(Sign::Minus, 2),
        "ast" | "star" => Star,
        "pm" => PlusMinus,
        "lbrace" => OpenBrace,
        "rbrace" => CloseBrace,
        "le" | "leq" => Infix(Operator::LessOrEqual),
        "ge" | "geq" => Infix(Operator::GreaterOrEqual),
        "ne" | "neq" => Infix(Operator::NotEqual),
        "cdot" | "emptyset" | "varnothing" => Nothing,
        "blacksquare" => Tomb,
        _ => return None,
    })
}

pub(crate) fn reserved_word(word: &str) -> Option<Kind> {
    Some(match word {
        "on" => Named(Constant::On),
        "off" => Named(Constant::Off),
        "dud" => Named(Constant::Dud),
        "tis" => Named(Constant::Tis),
        "tisn" => Named(Constant::Tisn),
        "over" => Over(Sign::Plus),
        "under" => Over(Sign::Minus),
        "upon" => Upon,
        "pass" => Pass,
        "tomb" => Tomb,
        "true" => Truth(true),
        "false" => Truth(false),
        "not" => Not,
        "and" => Infix(Operator::And),
        "or" => Infix(Operator::Or),
        "for" => For,
        "in" => In,
        "if" => If,
        _ if word.eq_ignore_ascii_case("tiny") => Tiny(Sign::Plus),
        _ if word.eq_ignore_ascii_case("miny") => Tiny(Sign::Minus),
        _ => return None,
    })
}

/// The fractions that are one character, each with its numerator and denominator.
pub(crate) const VULGAR_FRACTIONS: &[(char, u8, u8)] = &[
    ('½', 1, 2),
    ('⅓', 1, 3),
    ('⅔', 2, 3),
    ('¼', 1, 4),
    ('¾', 3, 4),
    ('⅛', 1, 8),
    ('⅜', 3, 8),
    ('⅝', 5, 8),
    ('⅞', 7, 8),
];

pub(crate) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

/// The quotes that may close a string which `symbol` opens. Editors curl them either way.
pub(crate) fn closing_quotes(symbol: char) -> Option<&'static [char]> {
    [&['"', '“', '”', '„'][..], &['\'', '‘', '’']]
        .into_iter()
        .find(|quotes| quotes.contains(&symbol))
}

pub(crate) fn starts_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}
