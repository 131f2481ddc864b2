import gzip
import json
import tracemalloc

import numpy as np
import pytest

from belieftrack.errors import VectorsError
from belieftrack.vectors.attract_repel import specialise
from belieftrack.vectors.morphology import morphological_constraints
from belieftrack.vectors.pairs import Constraints, read_pairs, read_ratings
from belieftrack.vectors.resources import simlex_ratings
from belieftrack.vectors.simlex import simlex_score, spearman
from belieftrack.vectors.table import Vectors
from belieftrack.vectors.text_files import read_vectors, write_vectors


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("glove.txt", "tea 3 4\nschön 0 2\n"),
        ("word2vec.txt", "2 2\ntea 3 4 \nschön 0 2 \n"),
        ("windows.txt", "\ufefftea  3\t4\r\n\r\nscho\u0308n 0 2e0"),
        ("prefixed.txt", "en_tea 1 0\nde_tea 3 4\nde_schön 0 2\n"),
        ("cased.txt", "Tea 1 0\n. . . 1 1\nSchön 0 2\n<pad> 0 0\ntea 3 4\nTEA 1 0\n"),
        ("fasttext.vec.gz", gzip.compress("2 2\ntea 3 4\nschön 0 2\n".encode(), mtime=0)),
    ],
)
def test_each_form_of_file_gives_the_same_vectors(write, name, content):
    vectors = read_vectors(write(name, content), "de", first=10)
    assert vectors.words == ["tea", "schön"]
    np.testing.assert_allclose(vectors.matrix, [[0.6, 0.8], [0, 1]], atol=1e-6)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a 1 2\nb 1\n", "line 2: 'b' has 1 numbers where the first line has 2"),
        ("a 1 2\nb 1 2 3\n", "line 2: 'b' has 3 numbers"),
        ("a 1 2\nb  1\n", "line 2: 'b' has 1 numbers"),
        ("a 1 2\n\nb\n", "line 3: 'b' has 0 numbers"),
        ("a 1 2\nb 1 2\nc nan 2\n", "line 3: .*no finite number"),
        ("a 1 2\nb 1 2\nc 1 -Inf\n", "line 3: .*no finite number"),
        ("a 1 1e999\n", "line 1: .*no finite number"),
        ("a 0,5 2\n", "line 1: .*no finite number"),
        ("a 0 0\n", "line 1: .*all zeros"),
        ("3 2\na 1 2\n", "promises 3 vectors and it has 1"),
        ("\n", "empty"),
        pytest.param("9" * 5000 + " 2\n", "line 1: found", id="huge count"),
        ("it_a 1 2\n", "check the file and the language"),
        (b"2 2\na \x80\x3f\xff", "not UTF-8"),
    ],
)
def test_a_bad_row_is_named_even_if_it_is_not_needed(write, content, message):
    with pytest.raises(VectorsError, match=f"v.txt: .*{message}"):
        read_vectors(write("v.txt", content), "en", first=1)


def test_a_large_file_is_streamed(write):
    path = write("v.txt", "".join(f"w{n}{' 0.25' * 50}\n" for n in range(20_000)))
    tracemalloc.start()
    vectors = read_vectors(path, "en", first=2, wanted={"w19999"})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert vectors.words == ["w0", "w1", "w19999"]
    assert peak < path.stat().st_size / 20


def random_vectors(count):
    matrix = np.random.default_rng(0).normal(size=(count, 30))
    return Vectors.normalised([f"w{n}" for n in range(count)], matrix + 0.5)


def test_attract_repel_moves_only_the_paired_words_and_the_right_way():
    before = random_vectors(200)
    pairs = [(f"w{n}", f"w{n + 1}") for n in range(0, 160, 2)]
    attract, repel = {*pairs[:41], ("w0", "w0"), ("w0", "absent")}, set(pairs[40:])
    after = specialise(before, Constraints(attract, repel))
    old, new = ((v.matrix[0:160:2] * v.matrix[1:160:2]).sum(axis=1) for v in (before, after))
    assert (new[:40] > old[:40] + 0.1).all()
    assert new[40:].mean() < old[40:].mean() - 0.1
    assert new[40] < old[40]  # it is in both sets
    np.testing.assert_allclose(after.matrix[160:], before.matrix[160:], atol=1e-6)


@pytest.mark.parametrize(
    ("language", "words", "attract", "repel"),
    [
        ("en", "like liked dislike cat", "like-liked", "like-dislike liked-dislike"),
        ("en", "careful careless", "", "careful-careless"),
        (
            "de",
            "teuer billig billige billigen unbillig",
            "billig-billige billige-billigen",
            "billigen-unbillig",
        ),
        ("de", "arbeiten gearbeitet haus häuser", "arbeiten-gearbeitet haus-häuser", ""),
        (
            "it",
            "amica amiche parlare parlato utile inutile",
            "amica-amiche parlare-parlato",
            "utile-inutile",
        ),
    ],
)
def test_morphological_rules(language, words, attract, repel):
    found = morphological_constraints(words.split(), language)
    assert {"-".join(pair) for pair in found.attract} >= set(attract.split())
    assert {"-".join(pair) for pair in found.repel} >= set(repel.split())
    assert not found.words() & {"cat", "teuer"}


@pytest.mark.parametrize(
    "content",
    [
        "word 1\tword 2\tscore\rOld\tnew\t1.5\r",
        "word1\tword2\tPOS\tSimLex999\r\nold\tnew\tA\t1.5\t2.7\r\n",
        "old new 1.5",
        "POS,word1,word2,SD,SimLex999\nA,old,new,0.4,1.5\n,,,,\n",
        ",word1,word2,score\n0,old,new,1.5",
        "# rated by ten people\nold\tnew\t1.5",
        "score,a,b\n1.5,old,new",
        "\ufeffold;new;1,5\n\n",
        '"old","new",1.5\n',
    ],
)
def test_each_form_of_ratings_is_the_same(write, content):
    assert read_ratings(write("r.txt", content)) == [(("old", "new"), 1.5)]


@pytest.mark.parametrize(
    "content",
    ["old new 1.5 7\nbig large n/a 7", "old,new,1.5,7\nbig,large,,7", "a,b,N,1\n,c,N,2"],
)
def test_a_missing_cell_is_not_taken_from_another_column(write, content):
    with pytest.raises(VectorsError, match="line 2"):
        read_ratings(write("r.txt", content))


def test_pairs_lose_their_prefix_and_bad_lines_are_named(write):
    assert read_pairs([write("p.txt", "en_Big en_large \nde_a de_b\n")], "en") == {("big", "large")}
    with pytest.raises(VectorsError, match="line 2: found 'a b c'"):
        read_pairs([write("p.txt", "a b\na b c")], "en")


def test_simlex_gives_ties_their_mean_rank_and_reports_coverage():
    assert spearman([1, 2, 2, 4], [1, 2, 3, 4]) == pytest.approx(0.9**0.5)
    vectors = Vectors.normalised(list("abc"), np.array([[1, 0], [1, 1], [-1, 1]]))
    ratings = [(("a", "b"), 9), (("a", "c"), 1), (("b", "c"), 5), (("a", "z"), 5)]
    score = simlex_score(vectors, ratings)
    assert (score.spearman, score.covered, score.pairs) == (pytest.approx(1), 3, 4)


def test_specialising_a_file_keeps_every_word_and_can_leave_rated_pairs_out(run, write, tmp_path):
    source, out = tmp_path / "in.txt", tmp_path / "out.txt.gz"
    write_vectors(before := random_vectors(20), source)
    ratings = write("r.txt", "w1 w0 9\nw2 w3 1\nw4 w5 5")
    arguments = ["vectors", "specialise", source, "--out", out, "--ratings", ratings]
    arguments += ["--synonyms", write("s.txt", "w0 w1\nw2 w9\nw7 w8")]
    assert "2 pairs attracted" in run(*arguments).stdout
    after = read_vectors(out, "en", first=100)
    moved = np.abs(after.matrix - before.matrix).max(axis=1) > 1e-3
    assert (after.words, moved.nonzero()[0].tolist()) == (before.words, [2, 7, 8, 9])
    assert "exists; choose another name" in run(*arguments).stderr
    figures = json.loads(run("vectors", "simlex", out, "--ratings", ratings, "--json").stdout)
    assert figures["covered"] == 3


@pytest.mark.corpus
@pytest.mark.parametrize("language", ["en", "de", "it"])
def test_simlex_is_read_whole(language):
    assert len(simlex_ratings(language)) == 999
