names: [loan application, personal_loan, LendingIntake]
descriptions: [Apply for a personal loan, Collect a borrower's details for a credit decision, Consumer lending pre-qualification]
openers: [I'm thinking of borrowing some money, "Hi, do you do loans?", I'd like to see what I qualify for, got your letter about lending]
asides:
  - My dad never borrowed a penny in 80 years
  - I'm sitting in the car so it may be echoey
  - Your advert with the wedding made me laugh
  - We had a student staying with us until June
  - The form timed out on me 3 times
  - My friend Lucy says interest rates are all politics
slots:
  purpose:
    names: [purpose, loan_reason, useOfFunds]
    descriptions: [what the money is for, Purpose of the loan, intended use of the funds]
    nouns: [purpose, reason for borrowing]
    asks: ["What's the loan for?", "How will you use the money?", "What are you financing?"]
    values:
      car: [I'm buying a used Corolla, I need new wheels]
      home improvement: [we're redoing the kitchen, it's for a loft conversion]
      debt consolidation: [I want to roll my cards into one payment, it's to clear what I owe elsewhere]
      wedding: [we're tying the knot, it's for our big day]
      education: [it's for tuition, I'm funding a master's]
    phrases: ["a {} loan", "finance under {}", "{} as the purpose"]
    sentences: ["the purpose is {}", "I'm after a {} loan", "file it under {}", "it comes under {}"]
    mentions: ["Are {} loans cheaper?", "My cousin regrets his {} loan", "Do you check the purpose?"]
  amount:
    names: [amount, principal, loanSize]
    descriptions: [sum to borrow, Requested principal, how much the applicant wants]
    nouns: [loan amount, sum]
    asks: ["How much do you want to borrow?", "What size of loan?", "What sum do you need?"]
    type: number
    range: [1000, 40000]
    phrases: ["to borrow {}", "a loan of {}", "{} in funding"]
    sentences: ["I need {}", "lend me {}", "I'm applying for {}", "{} would cover it"]
    mentions: ["Would {} be over your limit?", "My neighbour got {} from you", "Is there a minimum amount?"]
  income:
    names: [annual_income, salary, grossIncome]
    descriptions: [yearly income before tax, What the applicant earns in a year, gross annual earnings]
    nouns: [income, salary]
    asks: ["What do you earn a year?", "What's your annual income?", "And your gross salary?"]
    type: number
    range: [14000, 140000]
    phrases: ["on a salary of {}", "with earnings of {}", "based on {} a year"]
    sentences: ["I earn {}", "I make {} a year", "my income is {}", "I gross {}"]
    mentions: ["Must you earn {} to qualify?", "I wish I made {}", "Do bonuses count as income?"]
  term:
    names: [term_months, duration, repaymentPeriod]
    descriptions: [months to repay, Length of the loan in months, number of monthly instalments]
    nouns: [term, repayment period]
    asks: ["Over how many months?", "How long do you need to repay?", "What term would you like?"]
    type: integer
    range: [6, 84]
    phrases: ["over {} months", "in {} instalments", "on a {} month term"]
    sentences: ["spread it over {} months", "I'll repay in {} months", "give me {} months", "{} payments is manageable"]
    mentions: ["Is the rate higher over {} months?", "I've lived here {} months", "Can the term be shortened later?"]
  employment:
    names: [employment, work_status, occupationType]
    descriptions: [applicant's employment status, Working situation, how the applicant is occupied]
    nouns: [employment status, work situation]
    asks: ["What's your work situation?", "Are you working at present?", "How are you employed?"]
    values:
      full time: [I do forty hours on the payroll, I'm a nine to five employee all week]
      part time: [I only work mornings, I do two days a week]
      self employed: [I'm my own boss, I freelance]
      retired: [I'm drawing my pension, my working days are over]
    phrases: ["as someone who's {}", "my status put as {}", "being {}"]
    sentences: ["I'm {}", "I've been {} for years", "tick {}", "these days I'm {}"]
    mentions: ["Do you lend to people who are {}?", "My wife is {}", "Does work status matter much?"]
  employer:
    names: [employer, company_name, worksAt]
    descriptions: [who the applicant works for, Current employer, name of the workplace]
    nouns: [employer, workplace]
    asks: ["Who do you work for?", "Employer's name?", "Where are you employed?"]
    pool: company
    phrases: ["as an employee of {}", "{} as my employer", "with my job at {}"]
    sentences: ["I work at {}", "{} employs me", "my payslips are from {}", "I'm with {}"]
    mentions: ["I once interviewed at {}", "Are you owned by {}?", "Will you ring my employer?"]
  guarantor:
    names: [guarantor, cosigner, backerName]
    descriptions: [person guaranteeing the loan, Co-signer's name, who pays if the borrower cannot]
    nouns: [guarantor, co-signer]
    asks: ["Who will guarantee it?", "Who's co-signing?", "Your guarantor's name?"]
    pool: person
    phrases: ["guaranteed by {}", "with {} co-signing", "backed by {}"]
    sentences: ["{} will vouch for it", "my guarantor is {}", "{} has agreed to co-sign", "name {} as backer"]
    mentions: ["Would {} be credit checked?", "{} recommended you", "What does a guarantor risk?"]
  proofs:
    names: [documents, proofs_available, evidenceList]
    descriptions: [documents the applicant can supply, Supporting paperwork, proofs to be uploaded]
    nouns: [documents, paperwork]
    asks: ["What documents can you send?", "Which proofs do you have?", "What paperwork can you upload?"]
    multiple: true
    values:
      payslips: [I have my pay stubs, I can send wage slips]
      bank statements: [I can print my account history, I have three months of transactions from the bank]
      tax return: [I've got my 1040, I can send my self assessment]
      passport: [I have the ID I fly with]
    phrases: ["to submit my {}", "with my {} attached", "using my {} as proof"]
    sentences: ["I can send my {}", "I've scanned my {}", "you can have my {}", "I'll upload the {}"]
    mentions: ["Would you accept a photo of my {}?", "Do I get my {} back?", "Who sees the documents?"]
  unsecured:
    names: [unsecured, no_collateral, isUnsecured]
    descriptions: [true if nothing is pledged against the loan, Loan without collateral, whether it is unsecured]
    nouns: [unsecured option, no-collateral option]
    asks: ["Should it be unsecured?", "Do you want it without collateral?", "Is this to be an unsecured loan?"]
    type: boolean
    values:
      "true": [make it unsecured, I won't put up collateral, keep my house out of it, I've nothing to pledge, no security against it, on my signature alone]
      "false": [secure it on the house, I can offer collateral, I want a secured loan, it needn't be unsecured as I have property to pledge, take my flat as security, I'll pledge my gold]
    mentions: ["What does unsecured mean?", "Is a secured loan cheaper?", "What counts as collateral?"]
requests:
  apr:
    descriptions: [interest rate, APR on offer]
    questions: ["What's the APR?", "What interest would I pay?", "Which rate do I get?", "How steep is the interest?"]
  instalment:
    descriptions: [monthly repayment, Size of each instalment]
    questions: ["What's that a month?", "What will be the EMI?", "How big are the repayments?", "What would I pay monthly?"]
dialogues: |
  | | I make 52,000 and want to borrow 9,000 for a new bathroom | income=52,000; amount=9,000; purpose=home improvement

  | | need 15000 over 48 months, getting hitched | amount=15000; term=48; purpose=wedding
  I can work with that. | | whats the monthly | ?instalment

  Annual income? | request income | about thirty one thousand | income=thirty one thousand

  How much are you after? | | Seven thousand, no, better say eight thousand to be safe | amount=eight thousand

  We do 24, 36 or 60 months. | offer term=24; offer term=36; offer term=60 | The longest, keep the payments down | term=60

  Over what term? | request term | Whatever gets me approved | term=dontcare

  | | Myself working full time in Infosys, salary slips and passport I can submit | employment=full time; employer=Infosys; proofs+=payslips; proofs+=passport

  | | Just hypothetically, would a retired person get 20000? |

  Will you offer any security? | | No way, nobody's touching my house | unsecured=true

  Unsecured, then? | confirm unsecured=true | No, put it against the flat if that's cheaper, actually just do that regardless | unsecured=false

  | | My uncle Femi Adeyemi will co-sign | guarantor=Femi Adeyemi
  He'll need a credit check. | | Ah. Leave him off it, I'll have a think | guarantor=

  You're employed full time? | confirm employment=full time | Not any more, I went freelance in April | employment=self employed

  What can you send us? | request proofs | tax return n bank statments | proofs+=tax return; proofs+=bank statements
  Is the return from this year? | | no its ancient, drop it, ill do pay stubs instead | proofs-=tax return; proofs+=payslips

  | | 12000 please | amount=12000
  We could go up to 18000. | offer amount=18000 | Tempting, but I'll stay where I am |

  The most we can lend is 6500. | offer amount=6500 | It'll have to do. At what rate? | amount=6500; ?apr

  Who's your guarantor? | request guarantor | Still working up the nerve to ask anyone |

  What's the money for? | request purpose | I'm at Dunmore Logistics, three days a week | employer=Dunmore Logistics; employment=part time

  | | One sec, a car alarm's going off outside |

  | | Put 36 months | term=36
  That's 410 a month. | | Oof. Stretch it to 54 | term=54

  Your salary is 28000? | confirm income=28000 | No, 28000 is what I'm borrowing. I earn 64000 | amount=28000; income=64000

  | | I want pay all my credit cards with one loan, without any collateral | purpose=debt consolidation; unsecured=true

  How many months? | | anything except 12 |

  | | I'm on 45000 | income=45000
  Is 45000 before tax? | confirm income=45000 | Oh, no. I'd need to dig out the right figure | income=

  So this is for education? | confirm purpose=education | Correct, nursing school | purpose=education

  | | Pensioner here, 19000 a year, the old Fiesta's died and I want to buy another | employment=retired; income=19000; purpose=car

  Is Barton Foods still your employer? | confirm employer=Barton Foods | Nah |
  Who is? | | Kwik Tyres | employer=Kwik Tyres

  | | Guarantor's Ivy Chen | guarantor=Ivy Chen
  Thanks. | | Sorry, she's backed out by text, it'll be Marcus Chen | guarantor=Marcus Chen

  | | Secured or not I don't care, I just need 5000 fast | unsecured=dontcare; amount=5000

  | | I'll upload my passport | proofs+=passport
  Anything showing income? | | Add the bank statements then | proofs+=bank statements

  | | It's not for the wedding, that's paid for, it's my tuition | purpose=education
