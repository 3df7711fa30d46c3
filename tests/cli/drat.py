"""A small checker of DRAT proofs in text. It shares nothing with the solver or the export."""

import sys
from collections import defaultdict
from pathlib import Path


def clauses_of(cnf):
    lines = [line.split() for line in cnf.splitlines() if not line.startswith(("c", "p"))]
    return [frozenset(map(int, line[:-1])) for line in lines]


class Formula:
    def __init__(self, clauses):
        self.holding = defaultdict(list)  # The clauses that have each literal.
        self.units = []
        for clause in clauses:
            self.add(clause)

    def add(self, clause):
        for literal in clause:
            self.holding[literal].append(clause)
        if len(clause) == 1:
            self.units += clause

    def implies(self, clause):
        """Whether unit propagation finds a conflict once the clause is made false."""
        true, pending = set(), [-literal for literal in clause] + self.units
        while pending:
            literal = pending.pop()
            if -literal in true:
                return True
            if literal not in true:
                true.add(literal)
                for other in self.holding[-literal]:
                    left = [each for each in other if -each not in true]
                    if not left:
                        return True
                    if len(left) == 1:
                        pending += left
        return False

    def allows(self, lemma):
        """Whether it is implied, or all its resolvents on its first literal are."""
        return (
            self.implies(lemma)
            or bool(lemma)
            and all(
                self.implies({*lemma, *(other - {-lemma[0]})}) for other in self.holding[-lemma[0]]
            )
        )


def refutes(cnf, proof):
    """Deletions are ignored, which can make a good proof fail but never a bad one pass."""
    formula = Formula(clauses_of(cnf))
    for line in proof.splitlines():
        if not line.startswith("d"):
            lemma = [int(word) for word in line.split()[:-1]]
            if not formula.allows(lemma):
                return False
            formula.add(frozenset(lemma))
    return formula.implies([])


if __name__ == "__main__":
    verified = refutes(*(Path(name).read_text() for name in sys.argv[1:]))
    print("verified" if verified else "not verified")
    sys.exit(not verified)
