"""The program of the Web Worker in which bots think."""

from functools import partial

from renao.web_app import job_worker


def read(path, _budget):
    return path.read_text()


def test_a_job_that_lacks_a_file_names_it_and_is_answered_once_it_is_there(tmp_path):
    posted, weights = [], tmp_path / "weights"
    answer = job_worker.start(lambda text: posted.append(job_worker.unpack(text)))
    request = job_worker.pack((partial(read, weights), 1))
    assert answer(request) == str(weights)
    weights.write_text("heavy")
    assert answer(request) is None
    assert posted == [("ready", None), ("result", "heavy")]
