"""Its lines are where `raised.rs` has them."""


class Subject:
    def __init__(self):
        pass

    def put(self, number):
        raise Exception("full")

    def take(self):

        raise NotImplementedError("not yet implemented")
