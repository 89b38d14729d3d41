import java.util.*;
public class MyQueue
{
	Stack a=new Stack();
	Stack b=new Stack();
	public void push(int x)
	{
		a.push(new Integer(x));
	}
	public int pop()
	{
		int r=peek();
		b.pop();
		return r;
	}
	public int peek()
	{
		if(b.size()==0)
			for(int i=a.size();i>0;i--) b.push(a.pop());
		return ((Integer)b.peek()).intValue();
	}
	public boolean empty()
	{
		return a.size()+b.size()==0;
	}
}
