//! What the class page and the feedback pages show. The templates say how.

mod class;
mod code;
mod feedback;
mod mistakes;

use serde::Serialize;

pub(super) use self::class::class;
pub(super) use self::feedback::feedback;
use crate::Student;

/// A student's name, as a link to their feedback page.
#[derive(Serialize)]
struct Link<'a> {
    name: &'a str,
    page: &'a str,
}

impl<'a> Link<'a> {
    fn to(student: &'a Student) -> Self {
        Self {
            name: &student.name,
            page: &student.feedback,
        }
    }
}
