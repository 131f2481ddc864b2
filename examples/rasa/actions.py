"""In this folder: python -m rasa_sdk --actions actions"""

from belieftrack.integrations.rasa import FillSlots


class FillOrderSlots(FillSlots):
    def name(self):
        return "action_fill_slots"
