import type { Random } from "./random";
import { inventName } from "./senders";

// In these, {a|b} is a choice, {2-40} a number, and {thing} one of the SLOTS or an invented name.

const SLOTS: Record<string, string[]> = {
  site: "office|depot|clinic|warehouse|campus|showroom|workshop|branch|plant|call center|library|hotel|laboratory|yard|studio|annex".split(
    "|",
  ),
  thing:
    "firewall|core switch|file server|phone system|wireless controller|backup appliance|storage array|VPN gateway|domain controller|print server|camera recorder|booking system|payroll database|mail relay|load balancer|patch panel|hypervisor|customer portal|badge reader|UPS|edge router|intranet|stock system|card terminal".split(
      "|",
    ),
  people:
    "nurses|drivers|teachers|engineers|accountants|guests|pickers|designers|students|inspectors|receptionists|paralegals|contractors|volunteers|technicians|sales staff".split(
      "|",
    ),
  fault:
    "drops connections|reboots by itself|runs out of space|slows to a crawl|loses its settings|rejects valid passwords|overheats|times out|fails its nightly job|logs thousands of errors|freezes|corrupts attachments|misses updates|trips the breaker".split(
      "|",
    ),
  month: "January|February|March|April|May|June|July|August|September|October|November|December".split("|"),
  day: "Monday|Tuesday|Wednesday|Thursday|Friday".split("|"),
  paper:
    "floor plans|a packet capture|last year's audit|an asset list|photos of the rack|the current contract|a network diagram|the insurer's questionnaire|our tender|the event log|a rival quote".split(
      "|",
    ),
  boss: "finance director|board|landlord|insurer|auditor|head teacher|practice manager|parent company|biggest client|regulator".split(
    "|",
  ),
  code: ["{SW|FW|AP|SRV|NAS|RT|UPS}-{100-9999}{A|B|X|K|M|T}"],
};

export const OPENINGS = [
  "We {run|have|look after|are opening} {2-40} sites around {name}, with {12-900} {people} {in all|between them|on shifts}.",
  "Our {site} in {name} {moves|doubles in size|is being refitted|changes hands} in {month}.",
  "{Since|After|Ever since} the {storm|last update|move|merger|power cut} on {month} {1-28}, the {thing} {fault} {every few hours|under load|at night|whenever {people} log in}.",
  "{name} {Systems|Partners|Telecom|Computers} {recommended you|used to support us|has doubled its price|is closing down}.",
  "The {boss} {wants|has asked for|insists on|will only pay for} {a second opinion on|a plan to replace|an independent review of|three quotes for} our {thing}.",
  "I {manage|have just inherited|am responsible for} {IT|facilities|operations|training} at a {site} with {8-400} {people}.",
];

export const DETAILS = [
  "The {thing} ({code}) is {3-14} years old and {fault}.",
  "{About|Roughly|At least|Up to} {5-300} {people} {depend on|share|complain about|cannot reach} the {thing} at {name}.",
  "We pay {${200-990}|${1-9},{100-999}} a month for {50-950} Mbit/s, and the term ends on {month} {1-28}.",
  "It {began|got worse|happened again|was first noticed} on {day} at {6-11}:{10-59}, with error {1000-99999} from 10.{0-255}.{0-255}.{1-254}.",
  "{Work|Any outage|The cutover|Training} has to {avoid|fit around|finish before|wait for} {term time|harvest|the year end|our stocktake|the night shift|an inspection} in {month}.",
  "The {site} is {300-9000} square meters over {2-7} floors, {mostly brick|with steel shelving|in a listed building|partly underground|open plan}.",
  "{name} in {accounts|purchasing|dispatch|reception|compliance} has {paper} and can {send that over|show you around|answer questions}.",
  "We {tried|ruled out|were offered|already replaced} a {new|used|rented|larger} {thing}, {without luck|which helped for a week|but the {boss} said no|at ${2-40},{100-999}}.",
  "Our {ticket|order|case|contract} number with the {vendor|carrier|installer} is {code}/{10000-999999}.",
];

export const QUESTIONS = [
  "Could someone {call|visit|write to} {me|us} {on|before|after} {day}?",
  "What would {that|a survey|a first phase|a year of support} {cost|involve|take}, {roughly|at most|with travel}?",
  "{Can|Would|Do} you {work weekends|cover {name}|offer a charity rate|take purchase orders|train {people} on site}?",
  "How {soon|early in {month}} could you {start|quote|look at the {thing}}?",
];

export const REPLIES = [
  "Thanks for {the details|writing|your patience}. {An engineer|Our trainer|A surveyor} can {be in {name}|call you} on {day} at {8-11}:{00|15|30|45}.",
  "Could you send {paper}? Then we can {price|size|plan} the {thing} {properly|this week|by {day}}.",
  "Quote Q-{10000-99999} comes to ${1-60},{100-999} and {holds until {month}|includes {2-30} days on site|leaves out the {thing}}.",
  "When a {thing} {fault}, the cause is {often|usually|rarely} {firmware|cabling|a full disk|an expired certificate|a duplex mismatch}. We would check {code} first.",
];

export const ANSWERS = [
  "{day} {suits us|is difficult|works after {1-4} pm}. Ask for {name} at the {site}.",
  "The {boss} {has approved|is still reading|has questions about} the quote. Our order number {is|will be} PO-{1000-999999}.",
  "I have {found|asked for|posted} {paper}. The {thing} {still|no longer|now also} {fault}.",
];

export const NOTES = [
  "{Rang|Spoke to|Left a message for} {name}. {Budget is near|They expect under|A rival quoted} ${2-80},000.",
  "{Decision|Site visit|Renewal|Tender} is due in {month}; the {boss} {signs|decides|is cautious}.",
  "{Check|Order|Reserve} {2-48} × {code} before we {promise a date|quote|travel to {name}}.",
];

export const REASONS_LOST = [
  "Price",
  "Went with another firm",
  "No budget this year",
  "No answer",
  "Too far away",
];

const INNERMOST = /\{([^{}]*)\}/g;

function fill(random: Random, slot: string) {
  if (slot === "name") return inventName(random);
  const range = /^(\d+)-(\d+)$/.exec(slot);
  if (range) return String(random.between(Number(range[1]), Number(range[2])));
  return random.pick(SLOTS[slot] ?? slot.split("|"));
}

/** So many different ones of these phrases, filled in. */
export function composeText(random: Random, phrases: string[], count = 1) {
  const first = random.between(0, phrases.length - 1);
  let text = [...phrases, ...phrases].slice(first, first + count).join(" ");
  while (text.includes("{")) text = text.replace(INNERMOST, (_, slot: string) => fill(random, slot));
  return text;
}
