// The wording by which report.ts tells what a mail server's report says.

const anyOf = (...groups: string[]) => new RegExp(groups.join("|"), "iu");

/** In the name or the address of a report's sender. */
export const DAEMON = anyOf(
  "mail(?:er)?[ ._-]?da?emon|^mdaemon@|post_?master|\\bmail[ ._-]?delivery?(?:[ ._-]?(?:sub)?system|[ ._-]?service|$|@)|^microsoftexchange[\\da-f]{32}@",
);

/** A promise of further attempts. A warning often speaks of failure too, as what may yet come. */
export const SAYS_DELAYED = anyOf(
  "not yet been delivered|(?:not|n['’]t) (?:been|be) delivered yet|still (?:undelivered|being retried|trying|in the queue)",
  "(?:only a|just a|temporary failure) (?:warning|report)|warning (?:message )?only|(?:not|n['’]t|no) need to re-?send",
  "(?:will|['’]ll) (?:be retried|retry|(?:keep|continue) (?:re)?trying|continue to (?:try|attempt)|try again)",
  "attempts will continue|(?:has been|is|was) delayed|kept in the queue",
  "noch nicht zugestellt|(?:wurde|ist) verzögert|weiterhin versucht|pas encore (?:pu )?(?:été|être) (?:remis|distribué|livré)|été retardée?",
  "(?:aún|todavía) no se ha|se ha retrasado|non è ancora stato|ainda não foi entregue|nog niet (?:bezorgd|afgeleverd)|is vertraagd",
  "(?:ещ[её]|пока) не (?:было )?доставлено|задерживается|配信が遅|遅延して|再送を(?:試み|続け)|延迟|지연",
);

/** For a subject, which has no room for a sentence. */
export const NAMES_DELAY = anyOf(
  "delay|^warning.*(?:hour|day)|verzöger|retard|retras|ritard|atras|vertra(?:ag|ging)|fördröj|forsink|opóźni|задерж|отложен|遅延|延迟|지연",
);

export const SAYS_GIVEN_UP = anyOf(
  "this (?:is|has been) a permanent|failed permanently|permanent fatal|given up|stopped trying|not going to try|no further attempts",
);

export const SAYS_FAILED = anyOf(
  "undeliver|non-?deliver|(?:not|n['’]t) (?:be |been )?(?:delivered|reach)|(?:unable|n['’]t able|failed|not) to deliver|(?:not|n['’]t) deliver",
  "(?:delivery|mail|message) (?:has )?fail|fail(?:ed|ure) (?:delivery|notice|permanently)|\\(failure\\)|returned (?:e?mail|to sender)",
  "(?:error|trouble) (?:\\w+ ){0,5}(?:deliver|sending your)|(?:permanent|fatal|delivery) (?:error|failure)|user unknown|unknown user|no such user|recipients? was aborted|automatically rejected|failed recipient",
  "unzustellbar|nicht zugestellt|zustellung fehlgeschlagen|non remis|pas (?:pu être|été) (?:remis|distribué|livré)|échec de (?:la )?(?:remise|distribution)",
  "no se (?:puede|pudo|ha podido) entregar|no entregado|non recapitabile|impossibile recapitare|mancato recapito|não (?:foi|é) possível entregar|não entregue",
  "onbestelbaar|niet (?:worden )?(?:bezorgd|afgeleverd)|olevererbar|(?:inte|ikke) levere[rs]|ei voitu toimittaa|nie można dostarczyć|niedostarcz",
  "nedoručiteln|kézbesíthetetlen|teslim edileme|не (?:может быть )?доставлен|не уда[её]тся доставить|не удалось доставить",
  "(?:配信|送信)(?:でき(?:ません|なかった)|不能|に失敗|エラー)|メールエラー|退信|无法(?:投递|送达)|未送达|無法傳遞|(?:배달|전송)(?:되지 않| ?실패)",
  "notificationType\\W+Bounce",
);

export const SAYS_DELIVERED = anyOf(
  "successful(?:ly)? (?:mail )?(?:deliver|relayed)|\\((?:success|relay)\\)|^(?:delivered|relayed|zugestellt|return receipt)$",
  "(?:your|the) (?:message|e?mail) (?:has been|was) (?:delivered|relayed)|delivery to these recipients or groups is complete",
  "notificationType\\W+Delivery",
);

export const SAYS_COMPLAINT = anyOf("^complaint about message from \\d|notificationType\\W+Complaint");

/** Finds the line that gives a reason, where no server's answer is quoted. */
export const NAMES_CAUSE = anyOf(
  "unknown|no such|not (?:found|listed|recogni[sz]ed|exist|accept)|n['’]t (?:exist|have|find|be found)|invalid|malformed|disabled",
  "\\bfull\\b|quota|exceed|too (?:large|big|long|many)|refused|rejected|denied|blocked|timed? ?out|expired|unroute?able",
);

/** What a person writes around an error that they have pasted, and a server never does. */
export const ASKS_FOR_HELP = anyOf(
  "\\b(?:can|could|would|will) (?:you|someone)\\b|please (?:come|help|quote|look)|\\bwe (?:get|keep|need)\\b|commented:",
  "könn(?:t?en sie|t ihr)|(?:pouvez|pourriez)-vous|(?:pueden|podrían) |potete|kunt u",
);
