//! The format graph6. Petgraph's own reader panics on a faulty text, and does not say where it is.

use cgt_core::ParseError;

use super::Graph;
use crate::text::{bytes_of, refusal};

/// Each character holds six bits, as its distance from this one.
const ZERO: u8 = b'?';

impl Graph {
    /// Reads a graph in graph6, the format that nauty's `geng` writes. Case matters in it.
    ///
    /// # Errors
    /// If a character is not of the format, or if the length does not fit the number of vertices.
    pub fn from_graph6(text: &str) -> Result<Graph, ParseError> {
        let code = text.trim();
        let code = code.strip_prefix(">>graph6<<").unwrap_or(code);
        let bytes = bytes_of(code, text);
        let fault_at = |place: usize, width: usize, fault: String| {
            let start = bytes.start + place;
            refusal(start..start + width, format!("character {} of the graph6 {fault}", place + 1))
        };
        if let Some((place, strange)) = code.char_indices().find(|(_, c)| !('?'..='~').contains(c))
        {
            let hint = match (place, strange) {
                (0, ':' | ';') => "begins the other format sparse6",
                (0, '&') => "begins the other format digraph6",
                _ => "is not in the range from `?` to `~`",
            };
            let fault = format!("is `{}`, which {hint}", strange.escape_debug());
            return Err(fault_at(place, strange.len_utf8(), fault));
        }
        let digits: Vec<u8> = code.bytes().map(|byte| byte - ZERO).collect();
        let size_digits = match digits[..] {
            [63, 63, ..] => 2..8,
            [63, ..] => 1..4,
            _ => 0..1,
        };
        let header = size_digits.end;
        let Some(size) = digits.get(size_digits) else {
            let fault = "is missing: the number of vertices is not complete";
            return Err(fault_at(digits.len(), 0, fault.into()));
        };
        let vertices = size.iter().fold(0, |size, &digit| size << 6 | u128::from(digit));
        let pairs = vertices * vertices.saturating_sub(1) / 2;
        let length = header as u128 + pairs.div_ceil(6);
        let need = format!("{vertices} vertices take {length} characters");
        match usize::try_from(length).ok().filter(|&length| length <= digits.len()) {
            None => return Err(fault_at(digits.len(), 0, format!("is missing: {need}"))),
            Some(length) if length < digits.len() => {
                return Err(fault_at(length, 1, format!("is one too many: {need}")));
            }
            Some(length) if digits[length - 1] & ((1 << ((6 - pairs % 6) % 6)) - 1) != 0 => {
                let fault = format!("has an edge that is not among {vertices} vertices");
                return Err(fault_at(length - 1, 1, fault));
            }
            Some(_) => {}
        }
        let vertices = usize::try_from(vertices).expect("the text is longer than this");
        let body = &digits[header..];
        let bits = body.iter().flat_map(|digit| (0..6).rev().map(move |bit| digit >> bit & 1));
        let pairs = (0..vertices).flat_map(|b| (0..b).map(move |a| [a, b]));
        let edges = pairs.zip(bits).filter(|&(_, bit)| bit == 1).map(|(pair, _)| pair);
        let count = body.iter().map(|digit| digit.count_ones() as usize).sum();
        Graph::within_limits(vertices, count, edges).map_err(|limit| limit.at(bytes.into()))
    }
}
