"""Phrases made at random from a game's whole grammar."""

from random import Random


class PhraseMaker(Random):
    """A subclass gives the `grammar`, and the ids of the `cards` that each section will have."""

    def term(self, word):
        match word.takes:
            case "count":
                return f"{word.id} {self.randint(1, 2)}"
            case "signed":
                return f"{word.id} {self.choice((-2, -1, 1, 2, 3)):+}"
            case "compared":
                return f"{word.id} {self.choice(('<=', '>='))} {self.randint(1, 4)}"
            case "choice":
                return f"{word.id} {self.choice(word.choices[:3])}"
            case "card":
                return f"{word.id} {self.choice(self.cards[word.choices[0]])}"
        return word.id

    def terms(self, without=()):
        words = [word for word in self.grammar.effects if word.id not in without]
        return ", ".join(map(self.term, self.choices(words, k=self.choice((1, 1, 2, 3)))))

    def target(self):
        return f"{self.choice(self.grammar.tests)} {self.randint(2, 6)}"

    def outcome(self, without=()):
        first, second, test = self.terms(without), self.terms(without), f"test {self.target()}"
        forks = [f"{test} then {first}", f"{first}, {test} else {second}", f"{test} then {first} else {second}"]
        forks += [f"{first} or {second}"] * 2 * self.grammar.has_choice
        return self.choice(forks) if self.random() < 0.25 else first

    def phrase(self, trigger):
        clauses = ["once", f"if {self.choice(('', 'not '))}{self.term(self.choice(self.grammar.conditions))}"]
        clauses += [f"pay {self.randint(1, 2)} {self.choice(self.grammar.costs)}"] if self.grammar.costs else []
        return " ".join([trigger, *(clause for clause in clauses if self.random() < 0.3)]) + f": {self.outcome()}"
