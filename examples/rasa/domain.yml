version: "3.1"
actions: [action_fill_slots]
slots:
  size:
    type: categorical
    values: [small, medium, large]
    mappings: [{type: custom, action: action_fill_slots}]
  address:
    type: text
    mappings: [{type: custom, action: action_fill_slots}]
  belieftrack_state:
    type: any
    mappings: [{type: custom, action: action_fill_slots}]
forms:
  order_form:
    required_slots: [size, address]
responses:
  utter_ask_size:
    - text: What size of pizza would you like?
  utter_ask_address:
    - text: Which address shall we deliver to?
