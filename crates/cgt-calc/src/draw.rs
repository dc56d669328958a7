//! Drawing into a file.

use std::path::Path;

use cgt_core::Result;
use cgt_draw::Format;

use crate::evaluate::Evaluator;
use crate::{Calculator, Expression};
use cgt_functions::object::{Object, picture};

impl Calculator {
    /// Writes a picture of what `expression` gives: a game, a position, thermographs, a Hasse
    /// diagram or a list of boards or of numbers. If that fails, an old file stays as it was.
    ///
    /// # Errors
    /// If there is no result, it has no picture, or the file cannot be written.
    pub fn draw(&self, expression: &Expression, format: Format, file: &Path) -> Result<()> {
        self.draw_to_scale(expression, format, 1.0, file)
    }

    /// As [`draw`](Self::draw), at `scale` times the size.
    ///
    /// # Errors
    /// Those of `draw` and of [`Picture::with_scale`](cgt_draw::Picture::with_scale).
    pub fn draw_to_scale(
        &self,
        expression: &Expression,
        format: Format,
        scale: f64,
        file: &Path,
    ) -> Result<()> {
        let tree = &*expression.0;
        let text = self.within_limits(|| {
            let picture = |object: &Object| match object {
                Object::Game(game) if self.session.manner.is_misere => {
                    picture(&game.as_misere()?.into())
                }
                _ => picture(object),
            };
            Ok(Evaluator::new(self, tree)
                .object_as(tree.root(), picture)?
                .with_scale(scale)?
                .render(format))
        })?;
        self.session.write_file(file, &text)
    }
}
