names: [cloud server provisioning, create_vm, ComputeLauncher]
descriptions: [Launch virtual machines, Provision a cloud instance to a specification, Self-service infrastructure bot]
openers: [I need some compute, can you spin something up for me, "Hello, we require infrastructure for a new project", New box please]
asides:
  - Our last outage lasted 9 hours
  - I'm flying to Singapore for a wedding
  - There's not a cloud in the sky here
  - My memory is terrible before coffee
  - Raj says Kubernetes ruined his life
  - The budget meeting moved to Thursday
slots:
  image:
    names: [image, os_image, baseAmi]
    descriptions: [operating system to install, Base image, OS the server boots]
    nouns: [image, operating system]
    asks: ["Which image?", "What OS should it run?", "What shall it boot?"]
    values:
      Ubuntu: [use Canonical's distro, the Jammy LTS]
      Debian: [use Bookworm, the distro with Toy Story release names]
      Red Hat: [it must be RHEL, IBM's enterprise Linux]
      Windows Server: [it has to be Microsoft's OS, I need it to run IIS]
      Alpine: [the tiny musl one, the distro that uses apk]
    phrases: ["running {}", "with the {} image", "on {}"]
    sentences: ["install {}", "boot it from {}", "we standardise on {}", "the OS should be {}"]
    mentions: ["Is {} patched automatically?", "Does {} carry a licence fee?", "How fresh are the images?"]
  region:
    names: [region, datacenter, zoneName]
    descriptions: [where the server is hosted, Data centre location, deployment region]
    nouns: [region, data centre]
    asks: ["Which region?", "Where should it be hosted?", "Which data centre do you want?"]
    values:
      Frankfurt: [host it in Germany, the data must stay on German soil]
      North Virginia: [put it on the US east coast, the one near Washington DC]
      Mumbai: [host it in India, use the Bombay site]
      Singapore: [the Southeast Asian one, the site next to Malaysia]
      Sydney: [host it in Australia, put it down under]
    phrases: ["in {}", "hosted in {}", "out of {}"]
    sentences: ["deploy to {}", "the region is {}", "launch it in {}", "it should live in {}"]
    mentions: ["What's latency like from {}?", "Was {} down last week?", "Do prices vary by region?"]
  ram:
    names: [ram_gb, memory, memGiB]
    descriptions: [gigabytes of memory, RAM size, memory per instance in GB]
    nouns: [memory, RAM]
    asks: ["How much memory?", "How many gigs of RAM?", "What RAM do you need?"]
    type: integer
    range: [2, 256]
    phrases: ["{} GB of RAM", "with {} gigs of memory", "memory at {}"]
    sentences: ["it needs {} GB RAM", "set memory to {}", "give it {} gigs of RAM", "RAM should be {}"]
    mentions: ["Is {} GB of RAM overkill?", "My laptop has {} gigs", "Can memory be resized live?"]
  disk:
    names: [disk_gb, storage, volumeSize]
    descriptions: [gigabytes of storage, Root volume size, disk capacity in GB]
    nouns: [disk size, storage]
    asks: ["How big a disk?", "How much storage?", "What size root volume?"]
    type: integer
    range: [20, 2000]
    phrases: ["a {} GB disk", "with {} gigs of storage", "{} GB of SSD"]
    sentences: ["the disk should be {} GB", "give it {} of storage", "make the volume {} gigs", "I need {} GB of space"]
    mentions: ["Is a {} GB disk slower?", "Our logs once hit {} gigs", "Is storage encrypted?"]
  hostname:
    names: [hostname, instance_name, vmLabel]
    descriptions: [name of the server, Instance label, what the machine is called]
    nouns: [hostname, server name]
    asks: ["What should it be called?", "Hostname?", "What name shall I give it?"]
    examples: [web-01, staging-db, gandalf, build-runner, api-prod-3, sandbox, etl-worker, bastion, pluto, cache02, ml-train, demo-box]
    phrases: ["named {}", "called {}", "with hostname {}"]
    sentences: ["call it {}", "name it {}", "the hostname is {}", "label it {}"]
    mentions: ["Is {} taken?", "We retired {} last year", "Can hostnames have capitals?"]
  project:
    names: [project, billing_project, costCenter]
    descriptions: [project that is billed, Which project owns the server, cost allocation]
    nouns: [project, billing project]
    asks: ["Which project pays?", "What project is it under?", "Where do I bill it?"]
    examples: [Apollo, data platform, marketing site, Phoenix, mobile backend, research, payments, Blue Heron, internal tools, customer portal, Atlas, growth]
    phrases: ["billed to {}", "under project {}", "on the {} budget"]
    sentences: ["charge it to {}", "it belongs to {}", "the project is {}", "{} is paying"]
    mentions: ["Is {} over quota?", "I used to work on {}", "Who creates projects?"]
  addons:
    names: [addons, managed_features, extraServices]
    descriptions: [optional services to enable, Managed extras, features attached to the instance]
    nouns: [add-ons, managed features]
    asks: ["Any add-ons?", "Which features should I enable?", "Anything to attach?"]
    multiple: true
    values:
      backups: [snapshot it nightly, I want to be able to restore it]
      monitoring: [alert me if it goes down, I want metrics and graphs]
      load balancer: [spread the traffic, stick an LB in front]
      GPU: [it needs an Nvidia card, I have to run CUDA]
    phrases: ["with {}", "{} enabled", "plus {}"]
    sentences: ["turn on {}", "attach {}", "include {}", "we'll want {}"]
    mentions: ["How is {} billed?", "Can {} be added later?", "Which add-ons are popular?"]
  private:
    names: [no_public_ip, privateOnly, internal_only]
    descriptions: [true if the server has no public address, Keep the instance off the internet, private networking only]
    nouns: [private-only setting, internal-only option]
    asks: ["Should it be private only?", "Keep it off the internet?", "Launch without a public IP?"]
    type: boolean
    values:
      "true": [no public IP, keep it internal, don't expose it, VPN access only, it mustn't be reachable from outside, private subnet please]
      "false": [give it a public IP, it has to face the internet, it shouldn't be private, customers must reach it directly, expose it to the world, I need an external address]
    mentions: ["Do public IPs cost extra?", "Can private boxes fetch updates?", "What's the default exposure?"]
requests:
  cost:
    descriptions: [running cost, Hourly or monthly price]
    questions: ["What's that per month?", "What's the hourly rate?", "How much will it burn?", "What will the bill be?"]
  ready:
    descriptions: [time to provision, When the server is up]
    questions: ["How long till it's up?", "When can I log in?", "What's the boot time?", "Will it be ready soon?"]
dialogues: |
  | | ubuntu, 16 ram, 200 disk, frankfurt | image=Ubuntu; ram=16; disk=200; region=Frankfurt

  | | 500 gigs of storage and 32 of memory, call it etl-7 | disk=500; ram=32; hostname=etl-7
  Spec saved. | | Double the memory, so 64 | ram=64

  Which region? | request region | Our users are all in Melbourne so the closest to them | region=Sydney

  Image? | | don't care, it only runs docker | image=dontcare

  Does it need a public IP? | | God no, it's a database | private=true

  Private only? | request private | No, it's a public website | private=false

  | | I want nightly snapshots and alerts when it falls over | addons+=backups; addons+=monitoring
  Anything more? | | an nvidia card, and drop the alerts, we have Datadog | addons+=GPU; addons-=monitoring

  | | Would Alpine even run our Java stack? |

  | | Name it orion, no that's taken, orion2 | hostname=orion2

  Memory comes in 8, 16 or 32. | offer ram=8; offer ram=16; offer ram=32 | Smallest. What's that cost? | ram=8; ?cost

  | | Host in Mumbai | region=Mumbai
  Mumbai is full. Singapore has room. | offer region=Singapore | OK that will also do | region=Singapore

  I recommend adding a load balancer. | offer addons=load balancer | For one box? Pass |

  Which project pays? | request project | Finance are still fighting about it |

  What hostname? | request hostname | bill it to Phoenix | project=Phoenix

  | | Server is called atlas and project is Hermes | hostname=atlas; project=Hermes
  Project Hermes, correct? | confirm project=Hermes | Hm, no, that got shut down | project=

  Debian, as usual? | confirm image=Debian | Not this time, compliance wants RHEL | image=Red Hat

  | | brb, the sushi place in Sydney is calling about my booking |

  Where should it run? | | anywhere outside North Virginia |

  | | windos server w/ backups pls, keep it off the internet | image=Windows Server; addons+=backups; private=true

  So a 100 GB disk? | confirm disk=100 | affirmative | disk=100

  Is that 128 of RAM? | confirm ram=128 | no the 128 is the disk, RAM is four | disk=128; ram=four

  | | Name is no matter, generate something. Must be in Germany for the law | hostname=dontcare; region=Frankfurt

  | | disk 750 | disk=750
  That exceeds your quota. | | unset it, I'll ask for an increase | disk=

  Storage size? | request disk | eighty gigs should do it | disk=eighty
  Launching shortly. | | How soon can I SSH in? | ?ready

  Put it under research? | confirm project=research | Nope |

  | | Attach a GPU and a load balancer | addons+=GPU; addons+=load balancer
  That triples the price. | | Yikes. Lose both, backups only | addons-=GPU; addons-=load balancer; addons+=backups

  Debian is free and Red Hat is $60 a month. | | The free one, naturally | image=Debian

  | | give it an external address | private=false
  Security will need to review that. | | ugh fine, internal then | private=true

  | | So this is for the mobile backend project, east coast US, and the team wants Bookworm on it | project=mobile backend; region=North Virginia; image=Debian

  How about the name web-04? | offer hostname=web-04 | lgtm | hostname=web-04
