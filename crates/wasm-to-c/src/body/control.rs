//! Blocks and branches. They become labels and `goto`, so the C is flat however deep they nest.

use super::Body;
use crate::error::{malformed, Result};
use crate::instruction::Instruction::{self, Block, Else, End, If, Loop};
use crate::types::Type::{self, I32};
use crate::variables::short_name;

#[derive(PartialEq)]
pub enum Kind {
    Function,
    Block,
    Loop,
    If { else_label: String },
}

/// A block that is still open. It leaves its result in the temporary for its height.
pub struct Frame {
    kind: Kind,
    result: Option<Type>,
    /// The height of the stack outside it.
    pub height: usize,
    /// Where its branches go. Only a loop has one before the first such branch.
    label: Option<String>,
}

/// The code from the `else` or `end` of the current block on.
pub fn skip_to_end_of_block(code: &[Instruction]) -> &[Instruction] {
    let mut depth = 0;
    for (position, instruction) in code.iter().enumerate() {
        match instruction {
            Block(_) | Loop(_) | If(_) => depth += 1,
            Else | End if depth == 0 => return &code[position..],
            End => depth -= 1,
            _ => {}
        }
    }
    &[]
}

impl Body<'_> {
    pub fn open(&mut self, kind: Kind, result: Option<Type>) {
        // Inside the block, a save might be skipped or repeated.
        let height = self.stack.len();
        (0..height).for_each(|waiting| self.save(waiting));
        let label = (kind == Kind::Loop).then(|| self.new_label());
        if let Some(label) = &label {
            self.place(label);
        }
        self.frames.push(Frame { kind, result, height, label });
    }

    pub fn open_if(&mut self, result: Option<Type>) -> Result<()> {
        let condition = self.pop(I32)?;
        let else_label = self.new_label();
        let skip = format!("Z({},{else_label})", condition.text);
        self.open(Kind::If { else_label }, result);
        self.observe(&skip);
        Ok(())
    }

    pub fn otherwise(&mut self) -> Result<()> {
        if self.reachable {
            self.branch(0)?;
        }
        let frame = self.frame(0)?;
        let height = frame.height;
        let Kind::If { else_label } = std::mem::replace(&mut frame.kind, Kind::Block) else {
            return Err(malformed("an else has no if"));
        };
        self.stack.truncate(height);
        self.place(&else_label);
        Ok(())
    }

    pub fn close(&mut self) -> Result<()> {
        let &mut Frame { result, height, .. } = self.frame(0)?;
        if self.frames.len() == 1 {
            return self.close_function(result);
        }
        if self.reachable {
            let handover = self.hand_over(result, height)?;
            self.text += &handover;
        }
        self.stack.truncate(height);
        let frame = self.frames.remove(self.frames.len() - 1);
        if let Kind::If { else_label } = &frame.kind {
            self.place(else_label);
        }
        match &frame.label {
            Some(label) if frame.kind != Kind::Loop => self.place(label),
            _ => {}
        }
        if let Some(ty) = result {
            let temporary = self.variables.temporary(height, ty);
            self.push(self.variables.get(temporary));
        }
        Ok(())
    }

    fn close_function(&mut self, result: Option<Type>) -> Result<()> {
        if self.reachable && result.is_some() {
            self.branch(0)?;
        }
        // Visual C++ rejects a function that has a result and no `return`, even if it never ends.
        if result.is_some() && !self.text.contains("R ") {
            self.text += "R 0;";
        }
        if self.text.ends_with(':') {
            self.text.push(';');
        }
        self.frames.clear();
        Ok(())
    }

    pub fn branch(&mut self, depth: usize) -> Result<()> {
        let jump = self.jump(depth)?;
        self.observe(&jump);
        self.reachable = false;
        Ok(())
    }

    pub fn branch_if(&mut self, depth: usize) -> Result<()> {
        let condition = self.pop(I32)?;
        let jump = self.jump(depth)?;
        let label = jump.strip_prefix("G(").and_then(|rest| rest.strip_suffix(')'));
        self.observe(&match (label, condition.negated()) {
            (Some(label), Some(opposite)) => format!("Z({opposite},{label})"),
            (Some(label), None) => format!("Y({},{label})", condition.text),
            (None, _) => format!("if({}){{{jump}}}", condition.text),
        });
        Ok(())
    }

    pub fn branch_table(&mut self, cases: &[usize], default: usize) -> Result<()> {
        let mut switch = format!("switch({}){{", self.pop(I32)?.unsigned().text);
        for (value, &depth) in cases.iter().enumerate() {
            if depth != default {
                switch += &format!("case {value}:{}", self.jump(depth)?);
            }
        }
        if !switch.ends_with('{') {
            self.observe(&format!("{switch}}}"));
        }
        self.branch(default)
    }

    /// The statements that take a branch. The stack stays as it is, for when it is not taken.
    fn jump(&mut self, depth: usize) -> Result<String> {
        let frame = self.frame(depth)?;
        let (result, height) = (frame.result, frame.height);
        let handover = match (&frame.kind, result) {
            (Kind::Function, None) => return Ok("R;".into()),
            (Kind::Function, Some(ty)) => return Ok(format!("R {};", self.peek(ty)?)),
            (Kind::Loop, _) => String::new(),
            _ => self.hand_over(result, height)?,
        };
        let known = self.frame(depth)?.label.take();
        let label = known.unwrap_or_else(|| self.new_label());
        let jump = format!("{handover}G({label})");
        self.frame(depth)?.label = Some(label);
        Ok(jump)
    }

    /// The statement, if any is needed, that puts a block's result in its place.
    fn hand_over(&mut self, result: Option<Type>, height: usize) -> Result<String> {
        let Some(ty) = result else {
            return Ok(String::new());
        };
        let temporary = self.variables.temporary(height, ty);
        let name = self.variables.get(temporary).text;
        Ok(format!("{name}={};", self.peek(ty)?))
    }

    fn peek(&mut self, ty: Type) -> Result<String> {
        let value = self.pop(ty)?;
        self.stack.push(value.clone());
        Ok(value.text)
    }

    fn frame(&mut self, depth: usize) -> Result<&mut Frame> {
        let frame = self.frames.iter_mut().nth_back(depth);
        frame.ok_or_else(|| malformed("a branch leaves its function"))
    }

    fn new_label(&mut self) -> String {
        self.label_count += 1;
        short_name(self.label_count - 1)
    }

    fn place(&mut self, label: &str) {
        self.observe(&format!("{label}:"));
        self.reachable = true;
    }
}
