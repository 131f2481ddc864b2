import os
import shutil
import subprocess
import sys

import form_agent
import pytest
import requests
import yaml
from manual import ROOT
from servers import eventually, free_port, running

from belieftrack import Tracker
from belieftrack.errors import DialogueError
from belieftrack.integrations.convlab import ConvLabTracker


def test_the_rasa_action_fills_slots_and_follows_a_reset():
    folder, port = ROOT / "examples" / "rasa", free_port()
    domain = yaml.safe_load((folder / "domain.yml").read_text())
    slots, events = dict.fromkeys([*domain["slots"], "requested_slot"]), []

    def say(bot, user):
        events.extend([{"event": "bot", "text": bot}, {"event": "user", "text": user}])
        tracker = {
            "sender_id": "a",
            "slots": slots,
            "events": events,
            "latest_message": {"text": user},
        }
        call = {"next_action": "action_fill_slots", "tracker": tracker, "domain": domain}
        response = requests.post(f"http://127.0.0.1:{port}/webhook", json=call, timeout=60)
        changes = {event["name"]: event["value"] for event in response.json()["events"]}
        slots.update(changes)
        return {name: value for name, value in changes.items() if name != "belieftrack_state"}

    command = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)]
    with running(command, cwd=folder, env=os.environ | {"SANIC_HOST": "127.0.0.1"}):
        eventually(lambda: requests.get(f"http://127.0.0.1:{port}/health", timeout=30).ok)
        assert say("Would you like a large?", "Yes please") == {"size": "large"}
        slots["requested_slot"] = "address"
        assert say("Where to?", "3 Canal Road") == {"address": "3 Canal Road"}
        assert say("Anything else?", "/goodbye") == {}
        slots["address"] = None  # as after a failed validation
        assert say("Where to?", "3 Canal Road") == {"address": "3 Canal Road"}


def test_the_convlab_tracker_follows_a_pipeline_agents_calls():
    hotel = {"slots": {"area": {"values": ["north", "south"]}, "name": {}}, "requests": ["phone"]}
    dst = ConvLabTracker(Tracker.load(schema={"domains": {"hotel": hotel}}))
    dst.state["history"].append(["sys", "null"])

    def respond(user, system, acts):
        dst.state["history"].append(["user", user])
        state = dict(dst.update(user))
        dst.state["history"].append(["sys", system])
        dst.state["system_action"] = acts
        return state

    offer = "How about the Old Mill?", [["Recommend", "hotel", "name", "Old Mill"]]
    assert respond("A hotel in the north please", *offer)["belief_state"] == {
        "hotel": {"area": "north", "name": ""}
    }
    cached = dst.to_cache()
    assert (
        respond("Yes, that sounds good", "Done.", [])["belief_state"]["hotel"]["name"] == "Old Mill"
    )
    assert respond("What is their phone number?", "", [])["request_state"] == {
        "hotel": {"phone": 0}
    }
    dst.from_cache(cached)
    assert dst.update("No thanks")["belief_state"]["hotel"] == {"area": "north", "name": ""}
    dst.init_session()
    assert dst.state["belief_state"] == {"hotel": {"area": "", "name": ""}}
    with pytest.raises(DialogueError, match="nlu=None"):
        dst.update([["Inform", "hotel", "area", "north"]])


def test_the_form_agent_confirms_only_what_is_doubtful(pizza, capsys):
    doubtful = [{"text": "a large one", "score": 0.6}, {"text": "a small one", "score": 0.3}]
    form_agent.converse(pizza, iter([doubtful, "Yes", "Thin please", "3 Canal Road"]))
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Did you say large?",
        "Which crust?",
        "Where shall we deliver it?",
        "Ordering {'size': 'large', 'crust': 'thin', 'address': '3 Canal Road'}",
    ]


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not on PATH")
def test_the_whisper_agent_tracks_an_n_best_list_from_audio(tmp_path):
    audio = tmp_path / "order.wav"
    subprocess.run(
        ["espeak-ng", "-s", "130", "-w", audio, "I would like a medium pizza"], check=True
    )
    command = [sys.executable, ROOT / "examples" / "whisper_agent.py", audio]
    printed = subprocess.check_output([*command, "--whisper", "openai/whisper-tiny"], text=True)
    _, *hypotheses, reply = printed.splitlines()
    assert len(set(hypotheses)) == 5
    assert reply in ("Which crust?", "Did you say medium?")
