name: pizza
description: Order pizza for delivery
slots:
  size:
    description: size of the pizza
    values: [small, medium, large]
  crust:
    description: kind of crust
    values: [thin, deep pan, stuffed]
  toppings:
    description: toppings on the pizza
    values: [ham, mushrooms, olives, pepperoni]
    multiple: true
  quantity:
    description: number of pizzas
    type: integer
  time:
    description: when to deliver
    type: time
  address:
    description: street address to deliver to
requests:
  price: total cost of the order
