import json
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from servers import eventually, serving
from talking import SIZE_QUESTION

from belieftrack import State, limits

HEAD = "POST /v1/update HTTP/1.1\r\nHost: localhost\r\n"


def test_a_conversation_over_http_is_the_one_in_python(service, pizza):
    state, saved = pizza.start(now="2027-03-01"), None
    heard = [{"text": "a large one", "score": 0.7}, {"text": "a small one", "score": 0.2}]
    for turn in ({"user": "Ham and olives please"}, SIZE_QUESTION | {"user": heard}):
        body = turn | {"state": saved, "now": "2027-03-01"}
        saved, retried = (service.post("/v1/update", body).json() for _ in range(2))
        state = pizza.update(state, **turn)
        assert State.from_dict(saved) == State.from_dict(retried) == state
    assert saved["values"] == {"toppings": ["ham", "olives"], "size": "large"}


def test_the_application_can_set_and_clear_slots(service):
    state = service.post("/v1/update", {"set": {"address": "1 Mill Lane", "size": "small"}}).json()
    body = {"state": state, "set": {"size": None}, "user": "Thin crust please"}
    assert service.post("/v1/update", body).json()["values"] == {
        "address": "1 Mill Lane",
        "crust": "thin",
    }


def test_one_bad_turn_does_not_spoil_a_batch(service):
    updates = [{"user": "A large one please"}, {"usr": "hello"}]
    good, bad = service.post("/v1/batch", {"updates": updates}).json()["results"]
    assert good == service.post("/v1/update", updates[0]).json()
    assert "did you mean 'user'" in bad["detail"]
    too_many = {"updates": updates[:1] * (limits.BATCH_TURNS + 1)}
    assert service.post("/v1/batch", too_many).status_code == 422


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"", "it is empty"),
        (b"[]", "send a turn"),
        (b"\xff\xfe\xfd", "decode"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"user": [{"text": "a", "score": NaN}]}', "NaN is not JSON"),
        (b'{"user": "\\ud800"}', "hypothesis 1"),
        (b'{"user": "a", "now": "soon"}', "give a date"),
        (b'{"user": "a", "candidates": {"sise": ["x"]}}', "did you mean 'size'"),
        (
            b'{"user": "a", "state": {"values": {}, "belief": {"size": {"small": 7}}}}',
            "state: belief",
        ),
        (b'{"set": {"quantity": "lots"}}', "is no integer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_body_gets_422_and_the_reason(service, body, message):
    response = service.post("/v1/update", None, data=body)
    assert response.status_code == 422
    assert message in response.json()["detail"]


def test_an_oversized_body_is_refused_before_it_is_sent(service):
    with socket.create_connection(("127.0.0.1", service.port), timeout=10) as connection:
        connection.sendall(f"{HEAD}Content-Length: {limits.REQUEST_BYTES + 1}\r\n\r\n".encode())
        assert b" 413 " in connection.recv(1000)


def test_a_chunked_body_is_refused_once_it_passes_the_limit(service):
    with socket.create_connection(("127.0.0.1", service.port), timeout=10) as connection:
        head = f"{HEAD}Transfer-Encoding: chunked\r\n\r\n{2 * limits.REQUEST_BYTES:x}\r\n"
        connection.sendall(head.encode() + b" " * (limits.REQUEST_BYTES + 1))
        assert b" 413 " in connection.recv(1000)


def test_overload_gets_503_and_health_still_answers(service):
    batch = {"updates": [{"user": "hello"}] * limits.BATCH_TURNS}
    with ThreadPoolExecutor(6) as pool:
        pending = pool.map(lambda _: service.post("/v1/batch", batch), range(6))
        assert service.get("/health").json() == {"status": "ok"}
        responses = list(pending)
    assert {response.status_code for response in responses} == {200, 503}
    assert all(response.ok or response.headers["Retry-After"] for response in responses)
    assert service.post("/v1/update", {"user": "hello"}).ok


def test_without_a_key_it_answers_only_to_this_machine(service, run, pizza_schema):
    assert service.get("/v1/schema").json()["name"] == "pizza"
    assert service.get("/v1/schema", headers={"Host": "bot.example"}).status_code == 403
    result = run("serve", "--schema", pizza_schema, "--host", "0.0.0.0")
    assert (result.returncode, "BELIEFTRACK_API_KEY" in result.stderr) == (2, True)


def test_a_port_in_use_is_one_message(service, run, pizza_schema):
    result = run("serve", "--schema", pizza_schema, "--port", service.port)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)


def test_workers_share_a_key_and_metrics_log_no_text_and_stop_gracefully(pizza_schema):
    key, secret = {"Authorization": "Bearer sesame"}, {"user": "I live at 9 Secret Lane"}
    arguments = "--schema", pizza_schema, "--workers", 2, "--no-playground"
    with serving(*arguments, BELIEFTRACK_API_KEY="sesame") as service:
        assert service.get("/health").ok
        for headers in ({}, {"Authorization": "Bearer sésame"}):
            assert service.post("/v1/update", secret, headers=headers).status_code == 401
        assert service.get("/", headers=key).status_code == 404
        assert service.post("/v1/update?Secret", {"user": [secret]}, headers=key).status_code == 422
        for _ in range(10):
            assert service.post("/v1/update", secret, headers=key).ok
        eventually(lambda: "turns_total 10.0" in service.get("/metrics", headers=key).text, 10)

        body = json.dumps(secret)
        with socket.create_connection(("127.0.0.1", service.port), timeout=30) as connection:
            head = f"X-API-Key: sesame\r\nExpect: 100-continue\r\nContent-Length: {len(body)}"
            connection.sendall(f"{HEAD}{head}\r\n\r\n".encode())
            assert b" 100 " in connection.recv(1000)  # so the request is in hand
            service.process.send_signal(signal.SIGTERM)
            with pytest.raises(subprocess.TimeoutExpired):
                service.process.wait(1.5)
            connection.sendall(body.encode())
            assert b" 200 " in connection.recv(1000)
        assert service.process.wait(30) == 0
        assert "Secret" not in service.process.stderr.read()


def test_schemathesis_finds_no_server_error_or_undocumented_answer(service, tmp_path):
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{service.url}/openapi.json"]
    command += ["--checks", checks, "--max-examples", "40", "--seed", "1"]
    command += ["--phases", "examples,fuzzing", "--suppress-health-check", "all"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
    assert "Tested: 5" in result.stdout
