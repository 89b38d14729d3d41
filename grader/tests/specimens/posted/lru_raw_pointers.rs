use std::collections::*;
struct N{k:i32,v:i32,p:*mut N,n:*mut N}
struct LRUCache{c:usize,m:HashMap<i32,Box<N>>,s:*mut N}
unsafe fn un(x:*mut N){(*(*x).p).n=(*x).n;(*(*x).n).p=(*x).p}
unsafe fn ln(s:*mut N,x:*mut N){(*x).p=(*s).p;(*x).n=s;(*(*s).p).n=x;(*s).p=x}
impl LRUCache{fn new(c:i32)->Self{let s=Box::into_raw(Box::new(N{k:0,v:0,p:0 as _,n:0 as _}));unsafe{(*s).p=s;(*s).n=s}Self{c:c as usize,m:HashMap::new(),s}}
fn get(&mut self,k:i32)->i32{match self.m.get_mut(&k){Some(x)=>unsafe{un(&mut **x);ln(self.s,&mut **x);x.v},None=>-1}}
fn put(&mut self,k:i32,v:i32){unsafe{if let Some(mut x)=self.m.remove(&k){un(&mut *x)}else if self.m.len()==self.c{let o=(*self.s).n;un(o);let k=(*o).k;self.m.remove(&k);}let mut x=Box::new(N{k,v,p:0 as _,n:0 as _});ln(self.s,&mut *x);self.m.insert(k,x);}}}
