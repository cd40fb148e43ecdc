//! Sorting a module's functions by name. The copies of one generic function then lie together, where
//! gzip finds them.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload,
};

type Reencoded<T> = Result<T, Error<Infallible>>;

struct Order {
    /// The places of the module's own functions, in their new order.
    bodies: Vec<usize>,
    /// For each old index. The imports come first, and stay.
    indexes: Vec<u32>,
}

/// The names themselves are dropped.
pub fn by_name(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut count, mut names) = (0, 0, std::collections::HashMap::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            // wasm-bindgen imports nothing but functions.
            Payload::ImportSection(section) => imports = section.count(),
            Payload::FunctionSection(section) => count = section.count(),
            Payload::CustomSection(section)
                if let KnownCustom::Name(lists) = section.as_known() =>
            {
                for list in lists {
                    if let Name::Function(list) = list? {
                        names.extend(list.into_iter().flatten().map(|it| (it.index, it.name)));
                    }
                }
            }
            _ => {}
        }
    }
    let mut order =
        Order { bodies: (0..count as usize).collect(), indexes: (0..imports + count).collect() };
    order.bodies.sort_by_key(|&body| names.get(&(imports + body as u32)));
    for (new, &body) in (imports..).zip(&order.bodies) {
        order.indexes[imports as usize + body] = new;
    }
    let mut sorted = Module::new();
    order.parse_core_module(&mut sorted, Parser::new(0), module)?;
    Ok(sorted.finish())
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.indexes[old as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader<'_>,
    ) -> Reencoded<()> {
        let types: Vec<u32> = old.into_iter().collect::<Result<_, _>>()?;
        self.bodies.iter().for_each(|&body| _ = new.function(types[body]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        new: &mut CodeSection,
        old: CodeSectionReader<'_>,
    ) -> Reencoded<()> {
        let bodies: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        self.bodies
            .clone()
            .into_iter()
            .try_for_each(|body| self.parse_function_body(new, bodies[body].clone()))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Reencoded<()> {
        Ok(())
    }
}
