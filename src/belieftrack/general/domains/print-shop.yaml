names: [print shop, print_job, CopyCentreOrder]
descriptions: [Order a print job, Take the specification for printing and finishing]
openers: [I need some printing done, "Hi, my printer's given up", Can I place a print order, got a file to run off]
asides:
  - Our office printer has jammed 7 times today
  - Matt from accounts usually does this
  - The traffic on the A4 was dreadful
  - I was up until two fixing the typos
  - Ink costs more than champagne, I read
  - Rice is a staple in our house
slots:
  product:
    names: [product, job_type, printItem]
    descriptions: [what is being printed, Type of printed product, job category]
    nouns: [product, type of job]
    asks: ["What are we printing?", "What kind of job is it?", "Which product do you need?"]
    values:
      flyers: [leaflets to put through doors, handbills to give out in the street]
      business cards: [little cards with my contact details, visiting cards]
      posters: [big sheets to pin on walls, something to paste up on noticeboards]
      booklets: [little multi-page programmes, brochures with pages to turn]
      stickers: [peel-off labels, adhesive decals]
    phrases: ["some {}", "a run of {}", "{} printed"]
    sentences: ["I'm ordering {}", "the job is {}", "we've run out of {}", "print me {}"]
    mentions: ["Do {} still work as advertising?", "Our rival has lovely {}", "Which product is quickest?"]
  paper:
    names: [paper, stock, paperType]
    descriptions: [paper stock, What to print on, media type]
    nouns: [paper, stock]
    asks: ["Which paper?", "What stock shall we use?", "What should it be printed on?"]
    values:
      gloss: [nice and shiny, with a sheen like a magazine]
      matte: [no shine at all, a flat non-reflective surface]
      recycled: [the eco-friendly stuff, made from waste paper]
      heavy card: [the thickest you have, something stiff that won't flop]
    phrases: ["on {}", "using {} stock", "in {}"]
    sentences: ["use {}", "{} would look best", "print it on {}", "the stock should be {}"]
    mentions: ["Can you write on {}?", "The last batch on {} smudged", "Can I feel the paper first?"]
  finishing:
    names: [finishing, post_press, finishOptions]
    descriptions: [finishing steps, Work done after printing, list of finishing options]
    nouns: [finishing, finishing options]
    asks: ["Any finishing?", "Anything to be done after printing?", "Which finishing options?"]
    multiple: true
    values:
      lamination: [seal them in plastic, give them a wipe-clean coat]
      stapling: [fasten them with wire in the corner, saddle stitch them]
      hole punching: [they need to go in a ring binder, put holes down the side]
      rounded corners: [no sharp points on the edges, curve the corners off]
      gold foil: [shiny metallic lettering, gild the title]
    phrases: ["with {}", "finished with {}", "and {} after"]
    sentences: ["they need {}", "add {}", "I'd like {} on them", "don't forget the {}"]
    mentions: ["Does {} add a day?", "Is {} done by hand?", "Is finishing charged per sheet?"]
  copies:
    names: [copies, print_run, qty]
    descriptions: [number of copies, How many to print, size of the run]
    nouns: [number of copies, print run]
    asks: ["How many copies?", "How big a run?", "How many do you want printed?"]
    type: integer
    examples: ["10", "25", "40", "75", "100", "250", "500", "1000", fifty, two hundred]
    phrases: ["{} copies", "a run of {}", "times {}"]
    sentences: ["run off {}", "I need {} copies", "we'll get through {} of them", "the quantity is {}"]
    mentions: ["Is it cheaper above {} copies?", "We binned {} last time", "Is there a smallest print run?"]
  pages:
    names: [pages, page_count, pagesPerCopy]
    descriptions: [pages in each copy, Length of the document, page count of the file]
    nouns: [page count, number of pages]
    asks: ["How many pages is it?", "How long is the document?", "What's the page count?"]
    type: integer
    range: [2, 96]
    phrases: ["{} pages each", "at {} pages long", "from a {} page file"]
    sentences: ["it runs to {} pages", "each one has {} pages", "the PDF is {} pages", "the page count is {}"]
    mentions: ["Would {} pages be too thick?", "I've read {} pages of my novel", "Does the cover go in the page count?"]
  company:
    names: [company, bill_to, accountName]
    descriptions: [business to invoice, Company that is paying, trade account name]
    nouns: [company, account]
    asks: ["Which company is it for?", "Who do we invoice?", "What's the business name?"]
    pool: company
    phrases: ["billed to {}", "on the {} account", "invoiced to {}"]
    sentences: ["charge it to {}", "I'm ordering for {}", "{} is paying", "the invoice goes to {}"]
    mentions: ["Do you print for {}?", "I used to temp at {}", "How do I open an account?"]
  email:
    names: [email, proof_email, proofRecipient]
    descriptions: [where to send the proof, Email address for approval, proof contact]
    nouns: [email, proof address]
    asks: ["Where shall we send the proof?", "What's your email?", "Which address gets the proof?"]
    pool: email
    phrases: ["with a proof to {}", "proofed via {}", "and the preview sent to {}"]
    sentences: ["send the proof to {}", "my email is {}", "I'll approve it from {}", "mail the draft to {}"]
    mentions: ["Is {} your address?", "I keep getting spam from {}", "Will my email be kept?"]
  ready_time:
    names: [ready_time, due_time, collectAt]
    descriptions: [time the job must be ready, When it will be collected, due time]
    nouns: [collection time, deadline]
    asks: ["What time do you need it?", "When will you come for it?", "By what time?"]
    type: time
    phrases: ["ready by {}", "for {}", "to pick up at {}"]
    sentences: ["I'll swing by at {}", "it must be done by {}", "the courier comes for it at {}", "have it boxed by {}"]
    mentions: ["Is it busy around {}?", "I've been up since {}", "How firm is the collection time?"]
  mono:
    names: [mono, no_colour, isGreyscale]
    descriptions: [whether to print without colour, True for black and white, greyscale printing]
    nouns: [black and white option, greyscale setting]
    asks: ["Is it black and white?", "Shall we print in greyscale?", "Black ink only?"]
    type: boolean
    values:
      "true": [black and white, no colour needed, greyscale is fine, just black ink, do it in monochrome, I'm not paying for colour]
      "false": [full colour, not black and white, the reds have to pop, it needs CMYK, the charts make no sense in grey, keep all the colours]
    mentions: ["How much more is colour?", "I love black and white films", "Do photos work in greyscale?"]
requests:
  quote:
    descriptions: [price of the job, Estimate]
    questions: ["Can I get a quote?", "What will it run me?", "How much per copy?", "What's the estimate?"]
  file_format:
    descriptions: [accepted file types, How to supply artwork]
    questions: ["What format do you want?", "Will a Word file do?", "How should I save the artwork?", "Do you take JPEGs?"]
dialogues: |
  | | 500 leaflets, shiny, full colour, by 4pm | copies=500; product=flyers; paper=gloss; mono=false; ready_time=4pm

  | | It's 24 pages and I want 60 of them | pages=24; copies=60
  60 copies of 24 pages. | inform copies=60; inform pages=24 | We just added an appendix, so 28 | pages=28

  Which paper? | request paper | We're a green charity, so whatever saves trees | paper=recycled

  What time do you need it? | request ready_time | Whenever, I'm only next door | ready_time=dontcare

  | | laminate them and round the corners | finishing+=lamination; finishing+=rounded corners
  Will do. | | hmm no plastic actually, gold foil instead | finishing-=lamination; finishing+=gold foil

  Is it black and white? | request mono | It's a rainbow, so hardly | mono=false

  | | a hundred, no, better say two hundred copies | copies=two hundred

  We have matte, gloss or heavy card. | offer paper=matte; offer paper=gloss; offer paper=heavy card | The stiffest. Got a price for me? | paper=heavy card; ?quote

  | | Any paper that isn't gloss |

  | | What would 1000 stickers come to, if we ever did that? | ?quote

  | | Bill it to Harlow Dental | company=Harlow Dental
  Invoice to Harlow Dental? | confirm company=Harlow Dental | Er, no, I'd better ask first | company=

  With stapling? | confirm finishing=stapling | no ta |

  How many copies? | request copies | Still waiting on the RSVPs |

  How many pages is it? | request pages | Proof goes to lena@brightfox.org by the way | email=lena@brightfox.org

  | | My teenager's room is wall to wall posters, you can't see the paint |

  | | Please do the needful for 300 visiting cards, billing to Sharma Textiles | copies=300; product=business cards; company=Sharma Textiles

  | | bookelts, greyscael | product=booklets; mono=true

  We could have it done by half past two. | offer ready_time=half past two | Brilliant. Is PDF ok? | ready_time=half past two; ?file_format

  Gold foil would look smart. | offer finishing=gold foil | It's a funeral, so no |

  | | Stock's your call, but they've got to go in ring binders | paper=dontcare; finishing+=hole punching

  | | I'll collect at 11 | ready_time=11
  Eleven is tight. | | Scratch the time then, I'll phone you | ready_time=

  So 80 posters on matte? | confirm copies=80; confirm product=posters; confirm paper=matte | Correct on all counts | copies=80; product=posters; paper=matte

  What's the page count? | | twelve | pages=twelve
  And how many of them? | | thirty | copies=thirty

  | | uh it's the peel off things for our jam jars | product=stickers

  | | Flyers, I said, not posters. How hard is it? | product=flyers

  | | proof to sam@oakline.com | email=sam@oakline.com
  Sending now. | | oh he's on leave, use priti@oakline.com | email=priti@oakline.com

  Pickup slots are 9:30 and 5:15. | | The after-work one | ready_time=5:15

  | | My thesis has 140 sites, I mean pages, I need 3 exemplars only black | pages=140; copies=3; mono=true

  | | Stapled and punched | finishing+=stapling; finishing+=hole punching
  Both, then. | | On reflection just the holes | finishing-=stapling

  Who do we invoice? | request company | I work at Deloitte but this is for my side thing, Moss Candles | company=Moss Candles
