names: [send a message, compose_message, Messenger]
descriptions: [Send a message to contacts, Composes and schedules a message by voice, write to someone]
openers: [I've got to message somebody, new message, "Take this down for me, will you", Can you send something for me]
asides:
  - Nadia never replies to anything anyway
  - I've got 214 unread
  - The signal's terrible on this train
  - We were up chatting until 2 am
  - My photo came out blurry at the passport place
  - Give me a sec, I'm merging onto the highway
slots:
  recipients:
    names: [recipients, to, contactNames]
    descriptions: [people who get the message, Contacts to send it to, addressees]
    nouns: [recipients, contacts]
    asks: ["Who's it going to?", "Who do you want to message?", "Which contacts?"]
    multiple: true
    examples: [Mum, Dev, Aunt Carol, Jamal, Dr Okafor, Lucy Tran, Grandpa, Siobhan, Coach Miller, Yusuf, Big Steve, Mei Ling, Fernanda]
    phrases: ["to {}", "addressed to {}", "going to {}"]
    sentences: ["send it to {}", "{} should get it", "write to {}", "put {} on it"]
    mentions: ["Has {} been online today?", "I bumped into {} at the shops", "How many people can I add?"]
  body:
    names: [body, message_text, content]
    descriptions: [what the message says, The text to be sent word for word, message content]
    nouns: [message, wording]
    asks: ["What should it say?", "What's the message?", "Go ahead and dictate."]
    examples: [running ten minutes late, happy birthday you old goat, can you grab bread on the way home, landed safely, the meeting has moved to room 4, call me when you get this, sorry about last night, dinner is in the oven, I left the key under the blue pot, are we still on for Friday, good luck today, thanks for the lovely flowers, on my way]
    phrases: ["saying {}", "that reads {}", "with the words {}"]
    sentences: ["say {}", "the message is {}", "write {}", "it should read {}"]
    mentions: ["Would it be rude to put {}?", "Yesterday someone sent me {}", "Is there a length limit?"]
  app:
    names: [app, platform, sendVia]
    descriptions: [service to send it with, Which messaging app to use, transport]
    nouns: [app, service]
    asks: ["Which app?", "How should I send it?", "On what service?"]
    values:
      SMS: [send it as a plain old text, use ordinary texting]
      WhatsApp: [use Meta's green chat app, use the one with the blue ticks]
      email: [send it to their inbox, use Outlook]
      Slack: [use the work chat, put it in our workspace DMs]
      Telegram: [use the paper plane app]
    phrases: ["on {}", "over {}", "using {}"]
    sentences: ["use {}", "do it through {}", "{} is best", "it has to go by {}"]
    mentions: ["Is {} encrypted?", "{} was down all morning", "Which apps are linked?"]
  signature:
    names: [signature, sender_name, signedBy]
    descriptions: [name to sign off with, Who the message says it is from, sender]
    nouns: [signature, sign-off name]
    asks: ["Who shall I say it's from?", "How do you want it signed?", "What name goes at the bottom?"]
    pool: first name
    phrases: ["from {}", "signed {}", "on behalf of {}"]
    sentences: ["sign it {}", "it's from {}", "put {} at the bottom", "the sender is {}"]
    mentions: ["{} always signs with a kiss", "Would they know who {} is?", "Is a signature required?"]
  attachment:
    names: [attachment, attach_type, media]
    descriptions: [what to attach, Kind of item sent along with the text, attached media]
    nouns: [attachment, enclosure]
    asks: ["Anything to attach?", "What should go with it?", "What am I attaching?"]
    values:
      photo: [attach the pic I just took, include that selfie]
      location: [drop a pin, show them where I am]
      voice note: [attach a recording of me talking, add an audio clip]
      document: [attach the PDF, include that Word file]
    phrases: ["with a {}", "plus my {}", "the {} attached"]
    sentences: ["attach the {}", "stick a {} on it", "include my {}", "the {} goes with it"]
    mentions: ["Does a {} use much data?", "Could they open a {}?", "How big can attachments be?"]
  send_at:
    names: [send_at, scheduled_time, deliverAt]
    descriptions: [time to send it, When the message should go out, scheduled send]
    nouns: [send time, time]
    asks: ["When should it go?", "What time shall I send it?", "Schedule it for when?"]
    type: time
    phrases: ["sent at {}", "scheduled for {}", "going out at {}"]
    sentences: ["hold it until {}", "send at {}", "let it go out at {}", "queue it for {}"]
    mentions: ["Is {} too late to bother people?", "They rang me at {}", "Can sending be delayed?"]
  hide_number:
    names: [hide_number, withhold_id, maskSender]
    descriptions: [whether the sender's number is hidden, True to withhold the number, mask caller id]
    nouns: [number hiding, masking]
    asks: ["Shall I hide your number?", "Withhold your ID?", "Do you want your number masked?"]
    type: boolean
    values:
      "true": [hide my number, withhold my ID, don't show my number, they shouldn't get my digits, keep my number private, I don't want them able to ring me back]
      "false": [show my number, no need to hide it, let them see my number, they'll need it to ring me back, don't mask anything, my number can be visible]
    mentions: ["Can numbers be hidden?", "I never answer withheld numbers", "Does masking cost extra?"]
requests:
  read_back:
    descriptions: [the draft read aloud, current text of the draft]
    questions: ["Read it back to me", "What have you got so far?", "How does it sound?", "can i hear the draft"]
  charge:
    descriptions: [cost of sending, any fee]
    questions: ["Will I be charged?", "Is it free to send?", "Does that come out of my credit?", "whats it cost to send"]
dialogues: |
  | | WhatsApp Bea and say stuck in traffic start without me | app=WhatsApp; recipients+=Bea; body=stuck in traffic start without me

  | | It's to Hassan, from Lottie | recipients+=Hassan; signature=Lottie
  What's the message? | request body | see you at 7 outside the station | body=see you at 7 outside the station

  | | Message Dad and Uncle Pete | recipients+=Dad; recipients+=Uncle Pete
  Two recipients. | | Take Pete off, he'll only blab. Put Gran on | recipients-=Uncle Pete; recipients+=Gran

  Which app? | request app | slack. no, email, she's on leave | app=email

  Go ahead and dictate. | | tell Marcus I said hello and bring the photo album | body=tell Marcus I said hello and bring the photo album

  How should I send it? | | Whichever gets there | app=dontcare

  | | drop a pin to Kofi | attachment=location; recipients+=Kofi
  Sending your location to Kofi. | inform attachment=location; inform recipients=Kofi | actually no attachment, just write nearly there | attachment=; body=nearly there

  | | If I used Telegram would I be charged? | ?charge

  Shall I hide your number? | request hide_number | Yeah, it's a stranger off Craigslist | hide_number=true

  I have Sam Reid and Sam Patel. | offer recipients=Sam Reid; offer recipients=Sam Patel | The second | recipients+=Sam Patel

  | | Queue it for 8am so it doesn't look like I was up all night | send_at=8am
  Queued. | | 8:07am looks more natural | send_at=8:07am

  | | send on watsapp with the documnet | app=WhatsApp; attachment=document

  Who's it going to? | request recipients | It should say the boiler is fixed | body=the boiler is fixed

  What should it say? | | Oh gosh, I've no idea how to put it. Give me a minute |

  | | Sign it Bill | signature=Bill
  Signed Bill? | confirm signature=Bill | Ehh, no | signature=

  | | Anything but Slack, my boss reads everything |

  | | Priyanka sent me the funniest voice note yesterday |
  Would you like to write to Priyanka? | offer recipients=Priyanka | Sure, why not | recipients+=Priyanka

  | | Kindly mail Mr Iyer that payment has been done, signed Deepak | app=email; recipients+=Mr Iyer; body=payment has been done; signature=Deepak

  Shall I attach your latest photo? | offer attachment=photo | Good lord, no |

  | | say I quit | body=I quit
  The message reads I quit. | | too harsh. make it could we talk on Monday. then read it back | body=could we talk on Monday; ?read_back

  | | Don't care when it goes out, but they need to see my number | send_at=dontcare; hide_number=false

  Sending by SMS, OK? | confirm app=SMS | Mm-hm | app=SMS

  | | To Ines, Paolo and Wen | recipients+=Ines; recipients+=Paolo; recipients+=Wen
  All three added. | | Start over, just Harriet | recipients-=Ines; recipients-=Paolo; recipients-=Wen; recipients+=Harriet

  Anything to attach? | request attachment | Not the picture, the PDF | attachment=document

  It can go at 1 pm or 6 pm. | | The evening one | send_at=6 pm

  | | this is Ola and I want write to Tomasz | signature=Ola; recipients+=Tomasz

  Withhold your ID? | | nah | hide_number=false
  What name goes at the bottom? | | Jo | signature=Jo

  Did you want that sent at 10? | confirm send_at=10 | No. |

  | | message Ellie uh I mean Ella | recipients+=Ella
  Ella. Anyone else? | request recipients | her brother Finn as well | recipients+=Finn

  | | Is ten at night too late to email a professor? |
