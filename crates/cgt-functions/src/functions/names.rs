//! Suggestions for a name that means nothing: by what such a word means, or by its spelling.

use super::Function;
use super::aliases::CGSUITE;
use crate::text::abridged;
use cgt_core::Error;

/// What to write, and the words that people try for it.
const MEANINGS: &[(&str, &str)] = &[
    (
        "value",
        "canonical canonicalize canonicalise canon simplify simplest_form normal_form evaluate eval solve",
    ),
    ("outcome", "winner who_wins wins result normal_outcome"),
    ("nim_value", "grundy grundy_value grundy_number sprague_grundy nimber nim_number sg"),
    ("mul", "product multiply mult prod"),
    ("div", "divide division reciprocal inverse"),
    ("times", "multiple copies scale"),
    ("pow", "power exp"),
    ("count", "len cardinality number_of"),
    ("unique", "dedup set uniq"),
    ("sort", "order ordered"),
    ("max", "maximum greatest largest"),
    ("min", "minimum least smallest"),
    ("temperature", "temp hotness"),
    ("mean", "mean_value mast mast_value average"),
    ("birthday", "rank day born"),
    ("formal_birthday", "height depth"),
    ("positions", "nodes"),
    ("moves", "children successors"),
    ("best_moves", "best_move good_moves"),
    ("left_stop", "stop stops left_value"),
    ("right_stop", "right_value"),
    ("atomic_weight", "uppitiness aw"),
    ("reduced", "reduce"),
    ("cool", "cooled"),
    ("chill", "chilled"),
    ("heat", "heated"),
    ("is_all_small", "is_dicot is_dicotic"),
    ("identical", "isomorphic is_isomorphic same"),
    ("compare", "cmp leq geq equal equals is_equal fuzzy confused"),
    ("misere_outcome", "misere misere_winner"),
    ("born_by", "day_n games_born_by"),
    ("misere_link", "find_link"),
    ("misere_discriminator", "distinguisher discriminator_pn"),
    ("loopy_nim_value", "smith_value generalized_grundy"),
    ("coins", "turning"),
    ("decimal", "float to_float digits"),
    ("read", "parse from_string"),
    ("lines", "read_file read_lines file open"),
    ("save", "write export dump"),
    ("load", "import"),
    ("-g", "neg negate negative conjugate"),
    ("g + h", "add plus"),
    ("g - h", "subtract minus difference"),
    ("+-g", "switch"),
    ("a..b", "range seq"),
    ("x in list", "contains member"),
    ("l[1]", "first head"),
    ("l[-1]", "last"),
    ("[f(x) for x in list if c]", "map filter table"),
    ("cgt draw", "plot picture"),
    ("on", "inf infinity"),
    ("true", "yes True"),
    ("false", "no False"),
];

pub fn folded(name: &str) -> String {
    name.chars().filter(|&c| c != '_').map(|c| c.to_ascii_lowercase()).collect()
}

/// The error for a name that is none of `known`. It suggests what such a word means, or else the
/// nearest in spelling, if that is a near miss.
pub fn unknown<'n>(what: &str, name: &str, known: impl Iterator<Item = &'n str>) -> Error {
    let (typed, name) = (folded(&abridged(name)), abridged(name));
    match by_meaning(&typed).or_else(|| by_spelling(&typed, &mut known.into_iter())) {
        Some(meant) => Error::domain(format!("unknown {what} `{name}`: did you mean `{meant}`?")),
        None => Error::domain(format!("unknown {what} `{name}`")),
    }
}

/// Each other name, with what to write for it.
fn guesses<'n>() -> impl Iterator<Item = (&'n str, &'n str)> {
    let [meanings, cgsuite]: [&[(&'n str, &'n str)]; 2] = [MEANINGS, CGSUITE];
    let words =
        meanings.iter().flat_map(|&(meant, words)| words.split(' ').map(move |word| (word, meant)));
    words.chain(cgsuite.iter().copied())
}

fn by_meaning<'n>(typed: &str) -> Option<&'n str> {
    let meaning = |word: &str| {
        let guess = guesses().find(|(guess, _)| folded(guess) == word).map(|(_, meant)| meant);
        guess.or_else(|| Function::named(word).next().map(Function::name))
    };
    let stems = ["get", "compute", "to"].iter().filter_map(|prefix| typed.strip_prefix(prefix));
    let stems =
        stems.chain(["of", "game", "value"].iter().filter_map(|suffix| typed.strip_suffix(suffix)));
    meaning(typed).or_else(|| stems.into_iter().find_map(meaning))
}

/// The name that the fewest slips lead to, or else the shortest that starts with `typed`. A slip adds,
/// drops or changes a letter, or swaps two.
fn by_spelling<'n>(typed: &str, known: &mut dyn Iterator<Item = &'n str>) -> Option<&'n str> {
    /// The fewest letters in which one slip is allowed, two, and three.
    const LETTERS_FOR_SLIPS: [usize; 3] = [4, 8, 16];
    /// A slip in a name that is not even ours counts as a near miss only in so long a one.
    const LEAST_LETTERS_OF_GUESS: usize = 6;
    const LEAST_LETTERS_OF_START: usize = 5;
    let guesses = guesses().filter(|(guess, _)| guess.len() >= LEAST_LETTERS_OF_GUESS);
    let near = known.map(|name| (name, name)).chain(guesses).filter_map(|(name, meant)| {
        let (is_ours, name) = (name == meant, folded(name));
        let (slips, letters) = (strsim::osa_distance(typed, &name), typed.len().max(name.len()));
        let is_slip = slips <= LETTERS_FOR_SLIPS.partition_point(|&least| least <= letters);
        let is_start = is_ours && typed.len() >= LEAST_LETTERS_OF_START && name.starts_with(typed);
        (is_slip || is_start).then_some(((!is_slip, slips), meant))
    });
    near.min_by_key(|&(distance, _)| distance).map(|(_, meant)| meant)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_other_name_leads_to_a_function_and_hides_none() {
        for (name, meant) in guesses() {
            let is_notation = meant.contains(|c: char| !c.is_alphanumeric() && c != '_')
                || ["on", "true", "false"].contains(&meant);
            assert!(is_notation || Function::named(meant).next().is_some(), "{meant}");
            assert!(Function::named(name).all(|function| function.name() == meant), "{name}");
        }
    }
}
