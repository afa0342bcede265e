//! The C variables of one function: its parameters, its locals, and temporaries for stack slots.

use crate::error::{look_up, Result};
use crate::expression::{Expression, Source};
use crate::instruction::Instruction;
use crate::module::Function;
use crate::types::Type;
use std::cmp::Reverse;

/// `a` to `z`, then `a0` to `z0`, `a1` and so on: never a keyword.
pub fn short_name(rank: usize) -> String {
    let letter = char::from(b'a' + (rank % 26) as u8);
    match rank / 26 {
        0 => letter.to_string(),
        round => format!("{letter}{}", round - 1),
    }
}

struct Variable {
    ty: Type,
    name: String,
    /// The height on the stack that a temporary serves.
    slot: Option<usize>,
}

pub struct Variables {
    all: Vec<Variable>,
    parameter_count: usize,
    local_count: usize,
}

impl Variables {
    /// Gives the shortest names to the locals that are mentioned most.
    pub fn of(function: &Function) -> Result<Self> {
        use Instruction::{LocalGet, LocalSet, LocalTee};
        let types = [&function.signature.parameters[..], &function.locals].concat();
        let mut mentions = vec![0; types.len()];
        for instruction in &function.code {
            if let LocalGet(index) | LocalSet(index) | LocalTee(index) = *instruction {
                mentions[index] = look_up(&mentions, index, "local")? + 1;
            }
        }
        let mut ranking: Vec<usize> = (0..types.len()).collect();
        ranking.sort_by_key(|&index| Reverse(mentions[index]));
        let mut names = vec![String::new(); types.len()];
        for (rank, index) in ranking.into_iter().enumerate() {
            names[index] = short_name(rank);
        }
        let variable = |(&ty, name)| Variable { ty, name, slot: None };
        Ok(Variables {
            all: types.iter().zip(names).map(variable).collect(),
            parameter_count: function.signature.parameters.len(),
            local_count: types.len(),
        })
    }

    pub fn get(&self, index: usize) -> Expression {
        let Variable { ty, name, .. } = &self.all[index];
        Expression::new(*ty, name.clone(), &[]).reading(Source::Variable(index))
    }

    /// The index of the temporary for a value of this type at this height on the stack.
    pub fn temporary(&mut self, height: usize, ty: Type) -> usize {
        let slot = Some(height);
        let serves = |&index: &usize| (self.all[index].slot, self.all[index].ty) == (slot, ty);
        let known = (self.local_count..self.all.len()).find(serves);
        known.unwrap_or_else(|| {
            let name = short_name(self.all.len());
            self.all.push(Variable { ty, name, slot });
            self.all.len() - 1
        })
    }

    pub fn parameter_list(&self) -> String {
        let declare = |each: &Variable| format!("{} {}", each.ty.in_c(), each.name);
        let parameters = self.all[..self.parameter_count].iter();
        parameters.map(declare).collect::<Vec<_>>().join(",")
    }

    /// Declares all but the parameters. As in WebAssembly, they start at zero.
    pub fn declarations(&self) -> String {
        let mut text = String::new();
        for ty in [Type::I32, Type::I64] {
            let names: Vec<&str> = self.all[self.parameter_count..]
                .iter()
                .filter(|each| each.ty == ty)
                .map(|each| each.name.as_str())
                .collect();
            if !names.is_empty() {
                text += &format!("{} {}=0;", ty.in_c(), names.join("=0,"));
            }
        }
        text
    }
}
