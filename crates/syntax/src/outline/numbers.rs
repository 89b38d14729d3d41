//! The integers that code spells out.

use std::collections::BTreeSet;

use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::{BinOp, Expr, ImplItem, Item, Lit};

use crate::flatten;

/// The literals in `items`. A constant such as `5 * 60` counts as its value.
pub(super) fn spelt_out(items: &[&Item]) -> Vec<u64> {
    let in_member = |member: &ImplItem| match member {
        ImplItem::Const(constant) => in_constant(&constant.expr),
        member => literals(member),
    };
    let in_item = |item: &&Item| match item {
        Item::Const(constant) => in_constant(&constant.expr),
        Item::Impl(block) => block.items.iter().flat_map(in_member).collect(),
        item => literals(item),
    };
    let numbers: BTreeSet<u64> = items.iter().flat_map(in_item).collect();
    numbers.into_iter().collect()
}

fn in_constant(expression: &Expr) -> Vec<u64> {
    value(expression).map_or_else(|| literals(expression), |value| vec![value])
}

fn value(expression: &Expr) -> Option<u64> {
    match expression {
        Expr::Lit(literal) => integer(&literal.lit),
        Expr::Paren(inner) => value(&inner.expr),
        Expr::Cast(cast) => value(&cast.expr),
        Expr::Binary(binary) => {
            let (left, right) = (value(&binary.left)?, value(&binary.right)?);
            match binary.op {
                BinOp::Add(_) => left.checked_add(right),
                BinOp::Sub(_) => left.checked_sub(right),
                BinOp::Mul(_) => left.checked_mul(right),
                BinOp::Div(_) => left.checked_div(right),
                BinOp::Shl(_) => left.checked_shl(right.try_into().ok()?),
                _ => None,
            }
        }
        _ => None,
    }
}

/// Tokens, unlike a syntax tree, show what is inside an `assert!`.
fn literals(node: &impl ToTokens) -> Vec<u64> {
    let number = |token| match token {
        TokenTree::Literal(literal) => integer(&Lit::new(literal)),
        _ => None,
    };
    flatten(node.to_token_stream()).filter_map(number).collect()
}

fn integer(literal: &Lit) -> Option<u64> {
    match literal {
        Lit::Int(integer) => integer.base10_parse().ok(),
        _ => None,
    }
}
