//! Small mechanical changes to Rust source.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Lit, Stmt, UnOp};

/// One change.
pub(super) struct Mutation {
    /// Its line and column, and what it does.
    pub(super) name: String,
    range: Range<usize>,
    new: String,
}

impl Mutation {
    pub(super) fn apply(&self, source: &str) -> String {
        [
            &source[..self.range.start],
            &self.new,
            &source[self.range.end..],
        ]
        .concat()
    }
}

/// Every change to `source`.
pub(super) fn of(source: &str) -> syn::Result<Vec<Mutation>> {
    let mut mutator = Mutator(Vec::new());
    mutator.visit_file(&syn::parse_str(source)?);
    Ok(mutator.0)
}

struct Mutator(Vec<Mutation>);

impl Mutator {
    fn replace(&mut self, node: &impl Spanned, new: &str) {
        let (span, start) = (node.span(), node.span().start());
        let action = if new.is_empty() {
            "delete".to_owned()
        } else {
            format!("make {new}")
        };
        let name = format!("{}:{} {action}", start.line, start.column + 1);
        self.0.push(Mutation {
            name,
            range: span.byte_range(),
            new: new.to_owned(),
        });
    }
}

impl Visit<'_> for Mutator {
    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if method.sig.receiver().is_some() {
            self.replace(&method.block, "{ Default::default() }");
        }
        visit::visit_impl_item_fn(self, method);
    }

    fn visit_block(&mut self, block: &Block) {
        // To delete a block's only statement is much the same as to empty its function or branch.
        for statement in block.stmts.iter().filter(|_| block.stmts.len() > 1) {
            if matches!(
                statement,
                Stmt::Expr(_, Some(_)) | Stmt::Expr(Expr::While(_) | Expr::ForLoop(_), _)
            ) {
                self.replace(statement, "");
            }
        }
        visit::visit_block(self, block);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::If(branch) if !matches!(*branch.cond, Expr::Let(_)) => {
                self.replace(&branch.cond, "true");
                self.replace(&branch.cond, "false");
            }
            Expr::While(repeat) => self.replace(&repeat.while_token, "if"),
            Expr::Unary(unary) if matches!(unary.op, UnOp::Not(_)) => self.replace(&unary.op, ""),
            Expr::Binary(binary) => other_operator(&binary.op)
                .into_iter()
                .for_each(|new| self.replace(&binary.op, new)),
            Expr::Lit(literal) => match &literal.lit {
                Lit::Bool(flag) => self.replace(flag, &(!flag.value).to_string()),
                Lit::Int(number) => self.replace(
                    number,
                    &(number.base10_parse().unwrap_or(0) + 1).to_string(),
                ),
                _ => {}
            },
            _ => {}
        }
        visit::visit_expr(self, expression);
    }
}

fn other_operator(operator: &BinOp) -> Option<&'static str> {
    Some(match operator {
        BinOp::Add(_) => "-",
        BinOp::Sub(_) | BinOp::Mul(_) => "+",
        BinOp::Rem(_) => "/",
        BinOp::AddAssign(_) => "-=",
        BinOp::SubAssign(_) => "+=",
        BinOp::And(_) => "||",
        BinOp::Or(_) => "&&",
        BinOp::Eq(_) => "!=",
        BinOp::Ne(_) | BinOp::Lt(_) | BinOp::Gt(_) => "==",
        BinOp::Le(_) => ">",
        BinOp::Ge(_) => "<",
        _ => return None,
    })
}
