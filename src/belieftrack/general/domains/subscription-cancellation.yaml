names: [subscription cancellation, churn_desk, EndMembership]
descriptions: [Cancel or scale back a subscription, Handle a member who wants to leave, Retention and cancellation flow]
openers: [I need to talk about my subscription, why is there no button for this on the site, "Hello, membership department?", It's regarding my account with you]
asides:
  - My family think I watch too much telly
  - I've been transferred 3 times already
  - They cancelled my train this morning too
  - Your agent Chloe was sweet last time
  - The finale on Sunday was very moving
  - Parking is at a premium round here
slots:
  outcome:
    names: [outcome, intent, requestedAction]
    descriptions: [what the member wants done, Resolution chosen, action on the subscription]
    nouns: [outcome, action]
    asks: ["What would you like to do with it?", "How shall we proceed?", "What have you decided?"]
    values:
      cancel: [end it for good, I want out]
      pause: [freeze it for a while, I'd like a break and then come back]
      downgrade: [drop me to a cheaper tier, move me down a level]
      keep: [I'll stay after all, leave it running]
    phrases: ["to {} my subscription", "to {} the membership", "you to {} it"]
    sentences: ["I want to {} it", "please {} my plan", "I've decided to {} it", "just {} the thing"]
    mentions: ["What happens to my data if I {} it?", "Do many people {} theirs?", "What are my options?"]
  plan:
    names: [current_plan, tier, membershipLevel]
    descriptions: [plan the member has now, Current subscription tier, existing package]
    nouns: [plan, tier]
    asks: ["Which plan are you on?", "What tier do you have?", "Which package is it?"]
    values:
      basic: [I'm on the entry level one, I have the bottom tier]
      premium: [I'm on the top tier, I have your most expensive one]
      family: [I have the household one, it's the one that covers the kids too]
      student: [I'm on the university rate, I have the college discount one]
    phrases: ["for my {} plan", "on the {} tier", "regarding {} membership"]
    sentences: ["I'm on {}", "I have the {} plan", "mine is {}", "I pay for {}"]
    mentions: ["Does {} have adverts?", "My friend has {}", "Where do I see my tier?"]
  reasons:
    names: [reasons, churn_reasons, whyLeaving]
    descriptions: [why the member is unhappy, Reasons for leaving, exit survey answers]
    nouns: [reasons, reasons for leaving]
    asks: ["May I ask why?", "What's prompted this?", "What are your reasons?"]
    multiple: true
    values:
      too expensive: [I can't afford it, the price hike did it]
      not using it: [I haven't opened it in months, it just sits there]
      technical problems: [the app keeps crashing, it buffers constantly]
      poor content: [there's nothing good on, the catalogue is dull]
      moving abroad: [I'm emigrating, I'm relocating overseas]
    phrases: ["{} as the reason", "{} on the survey", "citing {}"]
    sentences: ["my reason is {}", "tick {}", "it boils down to {}", "write down {}"]
    mentions: ["Do lots of people say {}?", "I wouldn't say {}", "Does anyone read the reasons?"]
  login:
    names: [account_email, loginEmail, username]
    descriptions: [email the account is registered to, Sign-in address, login of the subscription]
    nouns: [account email, login]
    asks: ["Which email is the account under?", "What do you sign in with?", "What's the registered address?"]
    pool: email
    phrases: ["for the account {}", "registered to {}", "under login {}"]
    sentences: ["I sign in with {}", "the account is {}", "I registered as {}", "my login's {}"]
    mentions: ["Is {} really your support address?", "I got spam from {}", "Can I have two logins?"]
  confirmto:
    names: [confirmation_email, sendProofTo, notify_address]
    descriptions: [where to send the confirmation, Email for written proof, address for the notice]
    nouns: [confirmation address, email for the confirmation]
    asks: ["Where shall I send confirmation?", "Which email should get the proof?", "Where do you want it in writing?"]
    pool: email
    phrases: ["confirmation to {}", "proof sent to {}", "written notice at {}"]
    sentences: ["confirm it to {}", "send the proof to {}", "write to me at {}", "the confirmation goes to {}"]
    mentions: ["Will it come from {}?", "{} bounces these days", "Does the confirmation go to junk?"]
  effective:
    names: [effective_date, endOn, change_date]
    descriptions: [day the change takes effect, When the subscription stops or changes, effective date]
    nouns: [effective date, date of the change]
    asks: ["From what date?", "When should that take effect?", "As of when?"]
    type: date
    phrases: ["as of {}", "with effect from {}", "done {}"]
    sentences: ["make it effective {}", "do it {}", "it should apply from {}", "action it {}"]
    mentions: ["Does the new season drop {}?", "You emailed me {}", "Can the date be in the past?"]
  rival:
    names: [competitor, switching_to, newService]
    descriptions: [service the member is moving to, Competitor chosen, where they are going instead]
    nouns: [new service, other provider]
    asks: ["Which service are you moving to?", "Who are you going with instead?", "What will you use in its place?"]
    examples: [Netflix, Spotify, Disney Plus, Hulu, Prime Video, Apple TV, YouTube, Hotstar, Mubi, BritBox, Crunchyroll, Tidal]
    phrases: ["to go over to {}", "in favour of {}", "as I'm joining {}"]
    sentences: ["I'm switching to {}", "we've signed up with {}", "{} is replacing you", "I'll use {} instead"]
    mentions: ["Are you part of {}?", "{} has put prices up too", "Why ask where I'm going?"]
  nooffers:
    names: [do_not_contact, noMarketing, winback_opt_out]
    descriptions: [true if no offers may be sent afterwards, Opt out of win-back marketing, member refuses further contact]
    nouns: [marketing opt-out, do-not-contact flag]
    asks: ["Opt out of future offers?", "Should we stop all marketing?", "Shall I mark you do-not-contact?"]
    type: boolean
    values:
      "true": [don't send me offers, take me off your mailing list, no begging emails, I never want to hear from you, opt me out of marketing, stop the promotions]
      "false": [you can still send offers, keep me on the list, tell me if there's a deal, no need to opt me out, I don't mind promotions, tempt me back sometime]
    mentions: ["How often do you send offers?", "Does opting out stop receipts?", "Do you sell your mailing list?"]
requests:
  refund:
    descriptions: [refund of unused time, Money back]
    questions: ["Do I get anything back?", "Will you refund the rest of the month?", "Is it prorated?", "What about what I've already paid?"]
  last_charge:
    descriptions: [date of the last bill, Final charge]
    questions: ["When's my last bill?", "Will I be charged again?", "Is another payment coming out?", "When does billing stop?"]
dialogues: |
  | | Cancel it. Costs a fortune and there's nothing to watch. | outcome=cancel; reasons+=too expensive; reasons+=poor content
  How about a pause instead? | offer outcome=pause | Did I stutter |

  | | Account is jo.hart@example.com but send the confirmation to jhart@example.org | login=jo.hart@example.com; confirmto=jhart@example.org

  | | i want out | outcome=cancel
  I can give you three months at half price if you stay. | | ...ok fine ill stay | outcome=keep

  You could pause, downgrade or cancel. | offer outcome=pause; offer outcome=downgrade; offer outcome=cancel | Option two | outcome=downgrade

  Which plan do you have? | request plan | The one I got through uni | plan=student

  From what date? | request effective | Whenever, so long as it happens | effective=dontcare

  Can we send you offers in future? | | Please don't | nooffers=true

  Opt out of marketing? | request nooffers | Nah, a good deal might get me back | nooffers=false

  | | If I paused, would I lose my playlists? |

  | | End it on the 14th, hmm, the 16th, there's a match on the 15th | outcome=cancel; effective=16th

  You're on basic? | confirm plan=basic | Not basic, premium, check your own records | plan=premium

  May I ask why? | request reasons | Keeps freezing and I barely use it | reasons+=technical problems; reasons+=not using it
  Sorry about the freezing. | | To be fair that's probably my wifi, strike that one | reasons-=technical problems

  Where are you moving to? | request rival | Haven't made my mind up |

  What's the account email? | request login | We've gone over to Disney Plus, the kids insisted | rival=Disney Plus

  | | I am shifting to Canada so please discontinue the family pack from 30 June. Any refund is there? | reasons+=moving abroad; outcome=cancel; plan=family; effective=30 June; ?refund

  | | login is tbaker@example.net | login=tbaker@example.net
  Nothing comes up. Is it tbaker@example.net? | confirm login=tbaker@example.net | guess not | login=

  | | Wait, let me pause the film, I can't hear you |

  What would you like to do? | | Anything except carry on paying this much | reasons+=too expensive

  | | cancle my premuim today | outcome=cancel; plan=premium; effective=today

  Your period ends 9 October. Make it effective then? | offer effective=9 October | Sensible. So no more charges? | effective=9 October; ?last_charge

  Is it the family plan? | confirm plan=family | No, I live alone |

  What do you sign in with? | | nina at example dot com | login=nina at example dot com
  And where should confirmation go? | request confirmto | the same one | confirmto=nina at example dot com

  | | We're getting Hulu instead | rival=Hulu
  I'll note Hulu. | inform rival=Hulu | Actually that's none of your business, erase it | rival=

  | | Do it from Monday | effective=Monday
  Monday. | | No wait, I've got a series to finish, next Sunday | effective=next Sunday

  So you'd like to pause? | confirm outcome=pause | Yes, just while I'm at sea | outcome=pause

  | | Send the proof to any address you have, I read them all, and take me off the mailing list | confirmto=dontcare; nooffers=true

  | | Put down too expensive | reasons+=too expensive
  Would a discount help? | | Truthfully it's not the money, I just never open it. Change that | reasons-=too expensive; reasons+=not using it

  It can end today or on 1 March. | | The later, I've paid for it | effective=1 March

  | | I don't want cancel, only go to more cheap plan | outcome=downgrade

  Which date suits? | request effective | Not this week anyway |
  And who are you switching to? | | Tidal. Sorry, Deezer, Tidal was my brother | rival=Deezer
