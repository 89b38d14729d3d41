use std::cell::Cell;

// La plantilla trae &self, así que uso Cell.
#[derive(Default)]
struct MyQueue {
    entrada: Cell<Vec<i32>>,
    salida: Cell<Vec<i32>>,
    tamaño: Cell<usize>,
}

impl MyQueue {
    fn new() -> Self { Self::default() }
    fn push(&self, x: i32) {
        let mut v = self.entrada.take();
        v.push(x);
        self.entrada.set(v);
        self.tamaño.set(self.tamaño.get() + 1);
    }
    fn con_salida<R>(&self, f: impl FnOnce(&mut Vec<i32>) -> R) -> R {
        let mut s = self.salida.take();
        if s.is_empty() {
            s = self.entrada.take();
            s.reverse();
        }
        let r = f(&mut s);
        self.salida.set(s);
        r
    }
    fn pop(&self) -> i32 {
        self.tamaño.set(self.tamaño.get() - 1);
        self.con_salida(Vec::pop).unwrap()
    }
    fn peek(&self) -> i32 { self.con_salida(|s| *s.last().unwrap()) }
    fn empty(&self) -> bool { self.tamaño.get() == 0 }
}
