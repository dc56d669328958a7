//! Operators by precedence, calls and lists.

use super::Parser;
use crate::lexer::{Kind, Token, plain_word};
use crate::typewriter::unescape;
use crate::{Node, NodeId, Operator, ParseError, Span};

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Binding {
    Any,
    Or,
    And,
    Not,
    Comparison,
    Range,
    Sum,
    Sides,
    OrdinalSum,
    Prefix,
}

fn binding(kind: Kind) -> Option<Binding> {
    Some(match kind {
        Kind::Plus | Kind::Minus | Kind::PlusMinus => Binding::Sum,
        Kind::Infix(Operator::OrdinalSum) => Binding::OrdinalSum,
        Kind::Infix(Operator::Sides) => Binding::Sides,
        Kind::Infix(Operator::Range) => Binding::Range,
        Kind::Infix(Operator::And) => Binding::And,
        Kind::Infix(Operator::Or) => Binding::Or,
        Kind::Infix(_) => Binding::Comparison,
        _ => return None,
    })
}

// Rare branches are kept out of line, so that each level of nesting takes little stack.
impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<NodeId, ParseError> {
        self.operand(Binding::Any)
    }

    /// An expression whose operators all bind more tightly than `floor`.
    fn operand(&mut self, floor: Binding) -> Result<NodeId, ParseError> {
        let start = self.token.span;
        let operand = self.option(floor)?;
        self.off_cycle(operand, start)
    }

    /// As `operand`, but it may be a label or lead back to one.
    pub(super) fn option(&mut self, floor: Binding) -> Result<NodeId, ParseError> {
        self.nested(|parser| {
            let start = parser.token.span;
            let first = parser.primary()?;
            let first = parser.postfixes(first, start)?;
            parser.infixes(first, start, floor)
        })
    }

    /// Refuses to compute with a position that is still being drawn.
    pub(super) fn off_cycle(&self, node: NodeId, start: Span) -> Result<NodeId, ParseError> {
        if self.leads_back_to.contains_key(&node) {
            let message = "inside its own braces a label can only be an option, not an operand";
            return Err(ParseError::domain(start.to(self.previous), message));
        }
        Ok(node)
    }

    #[inline(never)]
    fn infixes(
        &mut self,
        mut left: NodeId,
        start: Span,
        floor: Binding,
    ) -> Result<NodeId, ParseError> {
        while let Some(level) = binding(self.token.kind).filter(|&level| level > floor) {
            self.off_cycle(left, start)?;
            let Kind::Infix(operator) = self.token.kind else {
                left = self.sum(left, start)?;
                continue;
            };
            self.advance()?;
            let right = self.operand(level)?;
            let chains = !matches!(level, Binding::Comparison | Binding::Range | Binding::Sides);
            if !chains && binding(self.token.kind) == Some(level) {
                let message = "these operators do not chain: add parentheses or `and`";
                return Err(ParseError::syntax(self.token.span, message));
            }
            left = self.push(Node::Binary(operator, left, right), start);
        }
        Ok(left)
    }

    fn sum(&mut self, first: NodeId, start: Span) -> Result<NodeId, ParseError> {
        let mut terms = vec![first];
        while binding(self.token.kind) == Some(Binding::Sum) {
            let Token { kind, span, .. } = self.token;
            if kind != Kind::PlusMinus {
                self.advance()?;
            }
            let term = self.operand(Binding::Sum)?;
            terms.push(if kind == Kind::Minus {
                self.push(Node::Negative(term), span)
            } else {
                term
            });
        }
        Ok(self.push(Node::Sum(terms), start))
    }

    fn primary(&mut self) -> Result<NodeId, ParseError> {
        match self.token.kind {
            Kind::OpenBrace => self.braces(None, self.token.span),
            Kind::OpenParen => self.parenthesised(),
            Kind::OpenBracket => self.list(),
            Kind::Word => self.word(),
            Kind::Minus | Kind::PlusMinus | Kind::Not => self.prefixed(),
            _ => self.leaf(),
        }
    }

    #[inline(never)]
    fn leaf(&mut self) -> Result<NodeId, ParseError> {
        let start = self.token.span;
        let node = match self.token.kind {
            Kind::Named(constant) => Node::Constant(constant),
            Kind::Truth(truth) => Node::Truth(truth),
            Kind::Text(content) => Node::Text(self.slice(content).to_owned()),
            Kind::Typewritten(content) => {
                let message = "in this string a backslash must start a code, as in `\\symbol{35}`";
                let text = unescape(self.slice(content));
                Node::Text(text.ok_or_else(|| ParseError::syntax(content, message))?)
            }
            _ => return self.shorthand(),
        };
        self.advance()?;
        Ok(self.push(node, start))
    }

    #[inline(never)]
    fn parenthesised(&mut self) -> Result<NodeId, ParseError> {
        let open = self.token.span;
        self.advance()?;
        let inside = self.option(Binding::Any)?;
        self.close(open, Kind::CloseParen, "`)`")?;
        Ok(inside)
    }

    #[inline(never)]
    fn prefixed(&mut self) -> Result<NodeId, ParseError> {
        let Token { kind, span, .. } = self.token;
        if kind == Kind::Minus && self.peek().is_some_and(|t| t.glued && t.kind.starts_number()) {
            return self.shorthand();
        }
        self.advance()?;
        let node = match kind {
            Kind::Minus => Node::Negative(self.operand(Binding::Prefix)?),
            Kind::Not => Node::Not(self.operand(Binding::Not)?),
            _ if self.token.kind == Kind::OpenBrace => Node::Switch(self.switch_options()?),
            _ => Node::Switch(vec![self.operand(Binding::Prefix)?]),
        };
        Ok(self.push(node, span))
    }

    #[inline(never)]
    fn word(&mut self) -> Result<NodeId, ParseError> {
        let start = self.token.span;
        let name = self.new_name()?;
        if self.token.kind == Kind::OpenBrace && self.token.glued {
            return self.braces(Some(name), start);
        }
        let is_call = self.token.kind == Kind::OpenParen;
        if let Some(&position) = self.labels.get(&name).filter(|_| !is_call) {
            return Ok(position);
        }
        let function = self.push(Node::Name(name.into_owned()), start);
        if !is_call {
            return Ok(function);
        }
        let arguments = self.arguments()?;
        Ok(self.push(Node::Call { function, arguments }, start))
    }

    #[inline(never)]
    pub(super) fn postfixes(
        &mut self,
        mut subject: NodeId,
        start: Span,
    ) -> Result<NodeId, ParseError> {
        while matches!(self.token.kind, Kind::Degree | Kind::Dot) {
            self.off_cycle(subject, start)?;
            if self.eat(Kind::Degree)? {
                subject = self.push(Node::Adjoint(subject), start);
                continue;
            }
            self.advance()?;
            let name = self.token.span;
            if !self.eat(Kind::Word)? {
                return Err(self.unexpected("the name of a function"));
            }
            let function = self.push(Node::Name(plain_word(self.slice(name)).into_owned()), name);
            let mut arguments = vec![subject];
            if self.token.kind == Kind::OpenParen {
                arguments.append(&mut self.arguments()?);
            }
            subject = self.push(Node::Call { function, arguments }, start);
        }
        Ok(subject)
    }

    fn arguments(&mut self) -> Result<Vec<NodeId>, ParseError> {
        let open = self.token.span;
        self.advance()?;
        let arguments = self.items(Kind::CloseParen)?;
        self.close(open, Kind::CloseParen, "`,` or `)`")?;
        Ok(arguments)
    }

    /// Expressions between commas, up to `end`. A comma may follow the last.
    fn items(&mut self, end: Kind) -> Result<Vec<NodeId>, ParseError> {
        let mut items = Vec::new();
        while ![end, Kind::End].contains(&self.token.kind) {
            items.push(self.expression()?);
            if !self.eat(Kind::Comma)? {
                break;
            }
        }
        Ok(items)
    }

    #[inline(never)]
    fn list(&mut self) -> Result<NodeId, ParseError> {
        let open = self.token.span;
        self.advance()?;
        let items = self.items(Kind::CloseBracket)?;
        let node = match items[..] {
            [element] if self.eat(Kind::For)? => self.comprehension(element)?,
            _ => Node::List(items),
        };
        self.close(open, Kind::CloseBracket, "`,` or `]`")?;
        Ok(self.push(node, open))
    }

    fn comprehension(&mut self, element: NodeId) -> Result<Node, ParseError> {
        let name = self.new_name()?;
        let variable = self.push(Node::Name(name.into_owned()), self.previous);
        if !self.eat(Kind::In)? {
            return Err(self.unexpected("`in`"));
        }
        let list = self.expression()?;
        let condition = if self.eat(Kind::If)? { Some(self.expression()?) } else { None };
        Ok(Node::Comprehension { element, variable, list, condition })
    }
}
