name: cafe
description: Order a drink at a cafe
slots:
  drink:
    description: which drink
    values: {americano: [], cappuccino: [], espresso: [], flat white: [], hot chocolate: [cocoa], latte: [], mocha: [], tea: [cuppa]}
  size: {description: size of the cup, values: [small, medium, large]}
  extras: {description: what to add to the drink, values: [cinnamon, cream, honey, sugar, syrup], multiple: true}
  takeaway: {description: whether the order is to go, type: boolean}
  name: {description: name to call when the order is ready}
requests: {price: what the order costs, wait: how long the order takes}
