// The words with which reviewers hold an approval back, by language.
//
// Each list is a text of phrases with commas between them. Case, accents and punctuation do not matter.
// A phrase is a regular expression over one clause, except that `*` stands for the rest of a word.

export interface Language {
  /** Set where words are not written apart, so that a phrase may match anywhere. */
  isUnspaced?: boolean;
  /** Anywhere in a remark, these make the approval depend on something. */
  conditions: string;
  /** Anywhere in a remark, these ask for more work. */
  demands: string;
  /** Anywhere in a remark, these say that the work is not good enough. */
  denials: string;
  /** Conditions, demands and denials that have other meanings too, and so count only at the start of a clause. */
  openings?: string;
  /** Phrases that hold one of the words above and object to nothing: `no blocking findings`. */
  reassurances: string;
  /** Remarks that are plainly harmless. */
  praise?: string;
  /** Ways to reject work that are none of the four verdicts. */
  rejections: string;
  /** These forbid accepting the work, wherever in an entry they stand. */
  vetoes: string;
  /** In a first line, these show that the entry answers a review. */
  answers?: string;
  /** What a `Decision:` label is called. */
  labels: string;
}

const WORRY = `(blockers?|findings?|issues?|problems?|concerns?|objections?|regressions?|defects?|bugs?|errors?|failures?|gaps?|risks?|reservations?|conditions?|caveats?|changes?|fixes|work|actions?|follow ups?|comments?|notes?|remarks?|nits?|suggestions?|questions?|items?)`;
const KIND_OF_WORRY = `(blocking|material|major|critical|serious|significant|open|new|further|other|more|remaining|outstanding|pending|required|known|unresolved|security|correctness|code|or)`;
const LEFT_OVER = `(is|are|was|were|found|left|remains?|remaining|open|outstanding|pending|required|needed|requested|missing|broken|failing|fails|blocking|blocks( the)?( merge| approval)?|to (fix|change|add|report|address)|needs( fixing| to change)?|must change|before merg*)`;

const ENGLISH: Language = {
  conditions: `if, iff, unless, until, till, provided (that|the|ci|you|it|tests?), providing, assuming, presuming, (as|so) long as,
    on (the )?condition, conditional*, contingent, dependent on, subject to, as soon as, only (when|after|for|with), in case, upon, on green,
    once [^ ]+, modulo, barring, except, apart from, aside from, other than, with (the )?(caveats?|exception|proviso),
    (merge|merging|ship|land|ok|okay|fine|good|ready|valid|effective|go) (it |this )?(only )?(when|after), when (ci|green|ready|you),
    after (you|fixing|adding|rebasing), provisional*, tentative*, partial(ly)? approv*, for now, in principle,
    (waiting|wait) (for|on), tbd, wip,
    with (a|one|two|[0-9]+) conditions?, given (a )?green`,
  demands: `must, shall, should, ought to, (has|have|got|needs?|remains?|yet|still) to, needs?, please, pls, todo, make sure, to (fix|address|resolve), wanted, w (changes|fixes),
    to be (fixed|done|added|addressed|resolved|applied|confirmed|verified|tested), (before|prior to) (you |we |it is |the )?(merg*|releas*|ship*|land*|deploy*|accept*),
    with (the |these |some |a |one |two |[0-9]+ )?(following |minor |small |required |requested |mandatory )?(fix|fixes|changes?|corrections?|edits|amendments|revisions?|modifications)$,
    requires (a |more |further )?(fix*|changes?|work|rework|sign off|review|approval), first$`,
  denials: `not (yet|really|quite|fully|entirely|all|for|until|before|without|now), ^(no|nope|nah|never|false|n|negative|denied|none)$,
    (not|never|cannot) (be |been |[^ ]+ly )?(approv*|accept*|merg*|ship*|releas*|deploy*|ready|done|complete*|finished|tested|verif*|review*|run|checked|fixed|closed|resolved|addressed|met|covered|implemented|proven|safe|ok|okay|good|correct|green|sure|work|working|pass*|build|compile|sign*|recommend*|granted|given),
    no (tests?|merge|go|way|approval|proof|evidence|coverage), untested, unverified, unreviewed, unfinished, unmet, unapproved,
    (removing|reverting|undoing) the (fix|change|patch) (does|did) not, tests? (still |also )?(pass*|(does|do) not fail) (even )?without the (fix|change|patch),
    (i|we) (disagree|refuse|decline), ^n a$, just kidding, jk, scratch that, on hold, (withdraw*|revok*|retract*|rescind*|withheld|withhold*)( it| this| approval)?$`,
  openings: `but, however, though, although, yet, when, after, provided, only, not, do not, never, cannot, depends, depending, wait, hold, stop, partial*, partly,
    (just |first |then |also |now )?(fix|add|remove|delete|drop|update|rename|change|correct|revert|rebase|squash|rerun|re run|run|redo|rework|rewrite|replace|move|split|write|document|handle|address|resolve|ensure|check|verify|confirm|bump|get)(?! (is|are|was|were|has|works|looks|handles|returns|passes|matches|now|verified|confirmed|and|of|set)( |$)) [^ ]+`,
  reassurances: `(no|zero|0|without( any)?) (${KIND_OF_WORRY} ){0,9}${WORRY}( (or|nor) (${KIND_OF_WORRY} )?${WORRY})?( ${LEFT_OVER}){0,9},
    (nothing|none)( ${KIND_OF_WORRY}| else)?( ${LEFT_OVER}){1,9}, no (failing|failed|missing|skipped|broken) [^ ]+, 0 (failed|failing), no need (to|for),
    (non|not|not a) (blocking|blocker), not (required|needed), not (a single|one) ${WORRY}, only (nits|suggestions), unconditional*, after (a )?(re |second )?review, should be (fine|good|ok),
    (as|that is|that are|what is) (required|needed|requested), as it should`,
  praise: `lgtm, looks (good|great|fine)( to me)?, ship it, (good|ready|safe|ok) (to (go|merge|ship)|for (merge|release)), well done, thanks, thank you, as is,
    (with )?(one |two |three |some |a few |[0-9]+ )?(optional|minor) (remarks?|suggestions?|nits?|notes?|comments?)( only)?( below)?, ^by [^ ]+( [^ ]+){0,2}$`,
  rejections: `request(ed|s|ing)? changes?, changes? (is |are )?(requested|required|needed), needs? (more )?(changes|work|rework|fixes|revision), not reviewable,
    (not|cannot) (yet |be )?approved?, not (ready|accepted|acceptable), disapprov*, unapproved, nack, nak, no go, sen[dt] (it |this )?back, (i|we) (reject|object|block),
    ^(reject|rejected|rejecting|declined|denied|refused|block|blocked|veto|vetoed|rework|revise|reopened|on hold)$, review (failed|rejected)`,
  vetoes: `(do not|must not|should not|cannot|not to) (be )?(merged?|ship|shipped|released?|accept|accepted|land)( this| it)?($| (yet|until|before|unless|without|as is|please)),
    not (ready (to|for) merg*|mergeable), hold (off on )?(the )?merg*, blocks (the )?merge, (must|needs?|required|fix)( [^ ]+){0,6} before merg*,
    approval (is |was |has been )?(withdrawn|revoked|retracted|rescinded|withheld|denied|void), (withdraw*|revok*|retract*|rescind*|tak* back) (my |the |our )?(earlier |previous )?approval`,
  answers: `(?<!(not|be|until|once|if) )(addressed|addressing|fixed|resolved|closed|applied|mended), response, reply, answer*`,
  labels: `decision, verdict, desicion, descision, decison, decission, decsion, decisoin, verdit, veredict`,
};

const GERMAN: Language = {
  conditions: `wenn, sofern, sobald, solange, vorausgesetzt, vorbehalt*, bedingung*, bedingt, auflagen?, erst, ausser, außer, aber, jedoch, allerdings, vorläufig, ausstehend, steht noch aus,
    bei (grüne[mnr]|erfolgreiche[mnr]), unter der (annahme|voraussetzung)`,
  demands: `muss, muß, müssen, sollte*, bitte, erforderlich, nötig, notwendig, vor dem merge*, vorher, zuerst, beheben, korrigieren, ergänzen, nachbessern, nachziehen`,
  denials: `nicht, nein, kein, keine*, niemals, fehlt, fehlen, fehlerhaft, noch offen, schlägt fehl, schlagen fehl`,
  openings: `falls, bis, nach, nur`,
  reassurances: `(keine|ohne) (weiteren |offenen |blockierenden )?(einwände|befunde|probleme|mängel|fehler|blocker|bedenken|änderungen|auflagen|vorbehalte?)( nötig| erforderlich| gefunden)?`,
  praise: `sieht gut aus, alles (gut|in ordnung|grün), (sehr )?gute arbeit, sehr gut, danke, passt`,
  rejections: `abgelehnt, ablehnung, zurückgewiesen, nicht (freigegeben|genehmigt), änderungen (erforderlich|nötig|angefordert), blockiert`,
  vetoes: `nicht (mergen|zusammenführen|freigeben), freigabe (zurückgezogen|widerrufen)`,
  answers: `behoben, umgesetzt, antwort`,
  labels: `entscheidung, urteil`,
};

const FRENCH: Language = {
  conditions: `si, s ils?, à condition, sous (réserve|condition)*, pourvu que, dès que, une fois, tant que, jusqu, à moins, sauf, lorsque, quand, en attente, cependant, toutefois,
    moyennant, en supposant, à supposer`,
  demands: `il faut, faudra*, doit, doivent, devra*, veuillez, merci de, à (corriger|compléter|faire|revoir), corrige[rz], ajoute[rz], avant (de|la|le), d abord, nécessaires?, requise?s?`,
  denials: `pas, jamais, non$, manque*, échoue*`,
  openings: `mais, après, ne, seulement`,
  reassurances: `(pas de|aucune?|sans) (problèmes?|objections?|remarques?|réserves?|blocages?|régressions?|points? bloquants?), rien à (signaler|redire|corriger)`,
  praise: `(très )?bon travail, très bien, tout est (bon|vert), parfait, merci`,
  rejections: `rejetée?, ^refusée?$, (non|pas) approuvée?, (modifications|changements) (demandée?s|requise?s), bloquée?`,
  vetoes: `ne pas (fusionner|merger), ne (fusionnez|mergez) pas, approbation retirée`,
  answers: `corrigée?s?, réponse`,
  labels: `décision, avis`,
};

const SPANISH: Language = {
  conditions: `si, siempre (que|y cuando), con tal de, a condición, condicionad*, sujeto a, cuando, en cuanto, una vez, hasta, a menos que, salvo, excepto, pendientes?, pero, sin embargo, con reservas,
    a la espera, suponiendo`,
  demands: `debe*, hay que, tienen? que, por favor, necesit*, requiere*, corregir, corrige, arregl(ar|a), añad(ir|e), antes de, primero`,
  denials: `no (se|est(á|án)|es|lo|la|hay|funciona*|pasan?|cumple*|compila|aprob*|apruebo|list[oa]|hacer|fusion*|todavía|aún), (todavía|aún) no, nunca, faltan?, fallan?`,
  openings: `después, tras, sólo`,
  reassurances: `(sin|no hay|ningún|ninguna) (problemas?|objeci*|hallazgos?|bloqueos?|observaciones|cambios|errores)( pendientes| bloqueantes)?, nada pendiente, se ve bien`,
  praise: `buen trabajo, todo (bien|correcto), perfecto, gracias`,
  rejections: `rechazad[oa], denegad[oa], no aprobad[oa], cambios (solicitados|requeridos), requiere cambios, bloquead[oa]`,
  vetoes: `no (fusionar|fusiones|mergear|hacer merge), aprobación retirada`,
  answers: `corregid*, resuelt*, respuesta`,
  labels: `decisión, veredicto, dictamen`,
};

const PORTUGUESE: Language = {
  conditions: `desde que, contanto que, (somente|só|apenas) (se|após|depois), se (o|a|os|as), assim que, quando, até que, a menos que, exceto, sujeito a, condicionad*, pendentes?, ressalvas?, mas, porém, contudo,
    aguardando, mediante (a )?correç*`,
  demands: `deve, devem, precis(a|am|o), tem (que|de), favor (corrigir|ajustar), necessári*, corrigir, corrija, ajustar, adicion(ar|e), antes d[eoa], primeiro`,
  denials: `não, nunca, faltam?, falham?, falhando`,
  openings: `se, caso, após, depois`,
  reassurances: `(sem|não há|nenhuma?) (problemas?|ressalvas?|pendências?|objeç*|bloqueios?|achados?|erros?), nada pendente`,
  praise: `(bom|ótimo) trabalho, tudo (certo|bem|ok), perfeito, obrigad[oa]`,
  rejections: `rejeitad[oa], reprovad[oa], recusad[oa], não aprovad[oa], (alterações|mudanças) (solicitadas|necessárias)`,
  vetoes: `não (mesclar|mergear|(fazer|faça) (o )?merge), aprovação retirada`,
  answers: `corrigid*, resolvid*, resposta`,
  labels: `decisão, veredito, parecer`,
};

const ITALIAN: Language = {
  conditions: `purché, a (patto|condizione), solo (se|dopo), se (la|il|i), appena, una volta, finché, a meno che, tranne, eccetto, in attesa, con riserva, previ[ao], però, tuttavia`,
  demands: `deve, devono, bisogna, occorre, per favore, da (correggere|sistemare|rifare), corregg(ere|i), aggiung(ere|i), prima (di|del|della)`,
  denials: `non (è|sono|ancora|va|fare|unire|funziona*|passa*|approv*|pront*|compila), manca*, fallisc*`,
  openings: `se, ma, dopo, qualora`,
  reassurances: `(nessuna?|senza|non ci sono) (problem[ai]|obiezion[ei]|rilievo|rilievi|riserv[ae]|error[ei])`,
  praise: `(ottimo|buon) lavoro, tutto (ok|bene|a posto), perfetto, grazie`,
  rejections: `respint[oa], rifiutat[oa], bocciat[oa], non approvat[oa], modifiche (richieste|necessarie), bloccat[oa]`,
  vetoes: `non (unire|mergiare|fare (il )?merge), approvazione ritirata`,
  answers: `corrett[ie], risolt*, risposta`,
  labels: `decisione, verdetto`,
};

const DUTCH: Language = {
  conditions: `mits, indien, zodra, tenzij, totdat, zolang, wanneer, voorwaarde*, voorbehoud, behalve, in afwachting, (alleen|pas) (als|na), bij groene, maar, echter`,
  demands: `moet, moeten, graag, alsjeblieft, eerst, nodig, vereist, voordat, oplossen, aanpassen, toevoegen`,
  denials: `niet, nee, geen, nooit, ontbre*, faalt, falen`,
  openings: `als, na`,
  reassurances: `(geen|zonder) (blokkerende )?(bezwaar|bezwaren|problemen|bevindingen|opmerkingen|fouten|voorbehoud)`,
  praise: `ziet er goed uit, (goed|mooi) werk, alles in orde, bedankt`,
  rejections: `afgewezen, afgekeurd, niet (goedgekeurd|akkoord), wijzigingen (gevraagd|nodig|vereist), geblokkeerd`,
  vetoes: `niet (mergen|samenvoegen), goedkeuring ingetrokken`,
  answers: `opgelost, verwerkt, antwoord`,
  labels: `besluit, beslissing, oordeel`,
};

const POLISH: Language = {
  conditions: `jeśli, jeżeli, o ile, pod warunkiem, warunkowo, gdy, kiedy, dopóki, chyba że, dopiero, oprócz, z wyjątkiem, z zastrzeżeni*, ale, jednak`,
  demands: `musi*, muszą, trzeba, należy, proszę, wymaga*, popraw, poprawić, napraw, naprawić, dodaj, najpierw, przed`,
  denials: `nie, nigdy, brak, brakuje`,
  openings: `po, tylko`,
  reassurances: `(bez|brak|nie ma|nie mam) (uwag|zastrzeżeń|problemów|błędów)`,
  praise: `dobra robota, wygląda dobrze, wszystko (ok|w porządku), dzięk*`,
  rejections: `odrzucon*, odrzucam, nie ?zatwierdzon*, wymaga (zmian|poprawek), do poprawy, zablokowan*`,
  vetoes: `nie (scalać|scalaj|mergować|merguj)`,
  answers: `poprawion*, naprawion*, odpowiedź`,
  labels: `decyzja, werdykt`,
};

const RUSSIAN: Language = {
  conditions: `если, при (условии|зел[её]н*|успе[шх]*), в случае, условно, когда, как только, пока, после, только, кроме, за исключением, с оговорк*, ожида*, но, однако`,
  demands: `нужн*, надо, необходим*, долж*, следует, требу*, пожалуйста, исправ(ь|ьте|ить), добав(ь|ьте|ить), сначала, перед`,
  denials: `не, нет, нельзя, никогда, отсутству*, пада[ею]т`,
  reassurances: `(без|нет) (замечаний|проблем|возражений|ошибок), (замечаний|проблем|возражений|ошибок) (нет|не найдено)`,
  praise: `(отличная|хорошая) работа, всё (хорошо|отлично|в порядке), отлично, спасибо`,
  rejections: `отклон*, отказ, отказано, не (одобрен*|принят*), на доработку, (нужны|требуются) (правки|изменения|доработки), заблокирован*`,
  vetoes: `не (сливать|сливайте|вливать|мерж*|мердж*), нельзя (сливать|мерж*), одобрение отозвано`,
  answers: `исправлен*, устранен*, ответ`,
  labels: `решение, вердикт`,
};

const UKRAINIAN: Language = {
  conditions: `якщо, за (умови|наявності), [ув] разі, коли, щойно, доки, після, тільки, лише, крім, але, проте`,
  demands: `треба, потрібн*, необхідн*, повин*, будь ласка, виправ(те|ити), спочатку`,
  denials: `ні, немає`,
  reassurances: `(без|немає) (зауважень|проблем), (зауважень|проблем) немає`,
  rejections: `відхилен*, не схвален*`,
  vetoes: `не зливати`,
  labels: `рішення`,
};

/** Turkish puts conditions, demands and denials into a verb's ending: `geçerse`, `düzeltilmeli`, `geçmiyor`. */
const TURKISH: Language = {
  conditions: `eğer, şartıyla, koşuluyla, şartlı, koşullu, takdirde, sürece, kadar, sonra, hariç, ancak, fakat, ama, ise, bekl(iyor|eniyor),
    *(ırsa|irse|ursa|ürse|çerse|derse|arsa|mazsa|mezse|diyse|dıysa|ilse|ilince|çince|ınca|diğinde|dığında)`,
  demands: `lütfen, gerek*, lazım, önce, düzelt, düzeltin, ekleyin, *(meli|malı|melidir|malıdır)`,
  denials: `değil*, hayır, yok, asla, eksik, başarısız, olmaz, *(miyor|mıyor|muyor|medi|madı|meyin|mayın)`,
  reassurances: `(sorun|problem|engel|itiraz|bulgu|hata|eksik) (yok|bulunmadı), gerek yok`,
  praise: `iyi görünüyor, eline sağlık, harika, teşekkürler`,
  rejections: `reddedildi, onaylanmadı, değişiklik (gerekli|istendi), engellendi`,
  vetoes: `birleştirme, birleştirmeyin, merge etme*`,
  answers: `düzeltildi, giderildi, yanıt`,
  labels: `karar`,
};

const SCANDINAVIAN: Language = {
  conditions: `förutsatt, forudsat, forutsatt, hvis, dersom, såvida, när, tills, indtil, inntil`,
  demands: `måste, skal, behöver, bör, innan`,
  denials: `inte, ikke, nej, nei, saknas, mangler`,
  openings: `om, men, efter, etter`,
  reassurances: `(inga|ingen) (problem*|invändningar)`,
  rejections: `avvisad, avslagen, underkänd, afvist, avvist`,
  vetoes: `(merga|merge) (inte|ikke)`,
  labels: `beslut, beslutning`,
};

const CZECH: Language = {
  conditions: `pokud, jestli*, za podmínky, jakmile, dokud, kromě`,
  demands: `nutné, nutno, potřeba, prosím, opravte, opravit, nejdřív*`,
  denials: `není, nejsou, nelze, nefunguje, chybí`,
  reassurances: `bez (připomínek|výhrad)`,
  rejections: `zamítnut*, neschválen*`,
  vetoes: `neslučovat, nemergovat`,
  labels: `rozhodnutí`,
};

const SLOVAK: Language = {
  conditions: `pokiaľ, za (podmienky|predpokladu), pod podmienkou, akonáhle, keď, okrem`,
  demands: `treba, najprv`,
  denials: `nemožno, chýbajú`,
  openings: `ak [^ ]+`,
  reassurances: `bez (pripomienok|výhrad)`,
  rejections: `zamietnut*`,
  vetoes: `nezlučovať`,
  labels: `rozhodnutie`,
};

const SERBO_CROATIAN: Language = {
  conditions: `ukoliko, (pod|uz) (uvjet*|uslov*), čim, nakon što, osim`,
  demands: `mora se, moraju, potrebno je, molim, popravi(te|ti)?, (prije|pre) spajanja`,
  denials: `nije, nisu, ne radi, nedostaj*`,
  openings: `(ako|kada?|ali) [^ ]+`,
  reassurances: `(nema|bez) (primjedbi|primedbi|problema)`,
  rejections: `odbijen[oa]?, nije odobren*`,
  vetoes: `ne (spajati|spajaj*)`,
  labels: `odluka`,
};

const BULGARIAN: Language = {
  conditions: `ако, при условие, стига да, когато, щом, освен, обаче`,
  demands: `трябва, моля, поправете, преди сливане*`,
  denials: `липсва*`,
  reassurances: `(без|няма) (забележки|проблеми)`,
  rejections: `отхвърлен*`,
  vetoes: `не сливай*`,
  labels: `становище`,
};

const ROMANIAN: Language = {
  conditions: `dacă, (cu|sub) (condiți*|rezerva), condiționat, odată ce, de îndată ce, după ce, când, până (ce|la), cu excepția, totuși`,
  demands: `trebuie, (te|vă) rog, corectați, corectează, adaugă, mai întâi, înainte (de|să)`,
  denials: `nu (e|este|sunt|trec*|merge|funcționează), încă nu, lipse(ște|sc), eșuează`,
  openings: `dar, după`,
  reassurances: `(fără|nu sunt|nicio) (problem[eă]|obiecți*|observați*)`,
  rejections: `respinsă?, neaprobată?`,
  vetoes: `nu (face|faceți) merge`,
  labels: `decizie`,
};

const HUNGARIAN: Language = {
  conditions: `amennyiben, feltéve, feltétel(lel|es|esen), amint, miután, amíg, hacsak, kivéve, azonban, viszont`,
  demands: `kell, szükséges, kérlek, kérem, javítsd, javítandó, előbb, mielőtt`,
  denials: `nem (kész|jó|működik|fut*), még (nem|nincs), nincs kész, hiányzik, hibás`,
  openings: `(csak|de) ha, ha (a|az|minden|nem|zöld)`,
  reassurances: `nincs (probléma|kifogás|észrevétel)`,
  rejections: `elutasít*`,
  vetoes: `ne merge*`,
  labels: `döntés`,
};

const FINNISH: Language = {
  conditions: `kunhan, mikäli, ellei, edellyttäen, ehdolla, ehdollisesti, kunnes, paitsi, mutta`,
  demands: `täytyy, pitää, korjaa, korjattava, ensin, ennen (kuin|yhdistämistä)`,
  denials: `ei (ole|vielä|toimi), eivät, puuttu*`,
  openings: `(vain |vasta )?(jos|kun) [^ ]+`,
  reassurances: `ei (ole )?(ongelmia|huomautettavaa|huomautuksia)`,
  rejections: `hylätty`,
  vetoes: `älä (yhdistä|mergeä)`,
  labels: `päätös`,
};

const FILIPINO: Language = {
  conditions: `kung, kapag, basta, hangga t, maliban, sa kondisyon*, pagkatapos, ngunit, subalit`,
  demands: `kailangan*, pakiayos, ayusin, muna, bago (i )?merge`,
  denials: `hindi (pa|ito|pwede|puwede|gumagana|pumasa), kulang`,
  reassurances: `walang (problema|isyu)`,
  rejections: `tinanggihan, hindi aprubado`,
  vetoes: `huwag (munang )?(i )?merge`,
  labels: `desisyon, pasya`,
};

const SWAHILI: Language = {
  conditions: `ikiwa, iwapo, endapo, mradi, kwa sharti, baada ya, isipokuwa, lakini`,
  demands: `lazima, inabidi, tafadhali, rekebisha, kabla ya`,
  denials: `hapana, bado, haifanyi, haiko, si tayari`,
  reassurances: `hakuna (tatizo|matatizo|shida)`,
  rejections: `imekataliwa`,
  vetoes: `usiunganishe`,
  labels: `uamuzi`,
};

/** Hindi and Urdu, as they are typed in Latin letters. */
const HINDUSTANI: Language = {
  conditions: `yadi, basharte, jab tak, ke baad, lekin, magar, agar( [^ ]+){1,8} (ho|hon|hai|hain|jaye|jayein)`,
  demands: `chahiye, zaroori, zaruri, (karna|karni) (hai|hoga|hogi), karo, pehle`,
  denials: `nahi, nahin`,
  reassurances: `koi (problem|issue|dikkat) (nahi|nahin)( hai)?`,
  rejections: `namanzoor`,
  vetoes: `merge mat`,
  labels: `faisla`,
};

const INDONESIAN: Language = {
  conditions: `jika, kalau, bila, asalkan, apabila, dengan syarat, setelah, sampai, kecuali, tetapi, tapi, namun`,
  demands: `harus, perlu, tolong, mohon, perbaiki, sebelum`,
  denials: `tidak, belum, jangan, bukan, gagal`,
  reassurances: `tidak ada (masalah|temuan)`,
  rejections: `ditolak, tidak disetujui`,
  vetoes: `jangan (di ?)?(merge|gabung*)`,
  labels: `keputusan`,
};

const VIETNAMESE: Language = {
  conditions: `nếu, với điều kiện, miễn là, sau khi, cho đến khi, trừ khi, nhưng`,
  demands: `phải, cần (sửa|thêm), vui lòng, hãy sửa, trước khi`,
  denials: `không, chưa`,
  openings: `khi`,
  reassurances: `không có (vấn đề|lỗi)`,
  rejections: `từ chối`,
  vetoes: `(đừng|không) (được )?merge`,
  labels: `quyết định`,
};

const CHINESE: Language = {
  isUnspaced: true,
  conditions: `如果, 若, 假如, 只要, 只有, 除非, 除了, 前提, 条件, 條件, 一旦, 直到, 等待, 待定, 待修, 待确认, 之后, 之後, (通过|通過|修复|修復|修改|完成|解决)(后|後),
    (通过|通過)(时|時), (补充|補充)[^ ]{0,10}(后|後), ^(待|等)[^ ]{1,12}(通过|通過)$, (后|後)(再|才|方可|即可), 但, 不过, 不過, 然而, 暂, 暫`,
  demands: `必须, 必須, 需, 须, 须要, 应该, 應該, 应当, 请, 請, 务必, 務必, 先, 之前, (合并|合併)前`,
  denials: `不, 未, 没, 沒, 否, 勿, 别合, 无法, 無法, 缺少, 失败, 失敗`,
  reassurances: `(没有?|沒有?|无|無|未发现|未發現)(任何|阻塞性?|明显)?(问题|問題|异议|異議|意见|意見), 不错, 不錯, (无|無|不)需要?(修改|更改), 无条件, (符合|满足|滿足)(所有|全部)?(需求|验收条件)`,
  praise: `很好, 看起来, 做得好, (所有|全部)?(测试|測試)(全部|均|都)?(通过|通過), 谢谢, 謝謝`,
  rejections: `拒绝, 拒絕, 驳回, 駁回, 打回, (不|未)(通过|通過|批准), (需要|请求|請求|要求)(修改|更改)`,
  vetoes: `(不要|不能|不可|请勿|請勿|禁止|暂不|别)(合并|合併), 撤(回|销)批准`,
  answers: `已(修复|修復|解决|解決|处理), 回复`,
  labels: `决定, 決定, 结论, 結論, 决议, (评审|审查|审核)(结论|结果)`,
};

const JAPANESE: Language = {
  isUnspaced: true,
  conditions: `もし, 場合, なら, れば, たら, 条件, 次第, まで, 限り, (修正|対応|確認|完了|追加|通過)後, (通過|成功)時, てから, ただし, 但し, しかし, ですが, だが, けど, 以外, 保留, 待ち`,
  demands: `必要, 必須, ください, 下さい, べき, お願い, 要修正, 要対応, 前に, 先に, すること`,
  denials: `ない, ません, いいえ, 不可, だめ, ダメ, 禁止, まだ, 失敗`,
  reassurances: `(特に)?(問題|指摘|懸念|異論)(点|事項)?(は|も)?(なし|無し|ない|ありません)(です)?, (修正|変更)(は)?不要`,
  praise: `(良い|いい|良さそう)(です|と思います)?, ありがとう(ございます)?`,
  rejections: `却下, 差し?戻し, 否認, 不承認, 不合格, 要修正, 修正(が必要|依頼), 承認(しません|できません)`,
  vetoes: `マージ(しないで|禁止|不可|できません), 承認を?(取り消|撤回)`,
  answers: `(修正|対応)(済|しました), 回答`,
  labels: `判定, 判断, 決定, 結論`,
};

const KOREAN: Language = {
  isUnspaced: true,
  conditions: `만약, 만일, (하|되|다|으|라|이|치)면, (수정|통과|성공|완료|해결) ?시( |$), (할|될) 때, 경우, 조건, 전제, 까지, (수정|통과|확인|완료|해결|한|된) ?(후|뒤), 하지만, 지만, 그러나, 다만, ^단$, 제외, 보류, 대기`,
  demands: `필요, 필수, (해|어|아|돼)야, 주세요, 하세요, 십시오, 바랍니다, 요망, 먼저, 전에`,
  denials: `않, 안 ?(됨|됩|돼|된), 못, 아니, 아직, 불가, 금지, 마세요, 없, 실패, 누락`,
  reassurances: `(문제|이상|이슈|이견)(가|는|이)? ?없(음|습니다|어요|다)?, (수정 )?(불필요|필요 ?없(음|습니다))`,
  praise: `좋습니다, 좋아요, 감사합니다, 수고하셨습니다`,
  rejections: `반려, 거부, 거절, 미승인, 불승인, 승인 ?불가, (수정|변경) ?(요청|필요)`,
  vetoes: `(병합|머지) ?(하지 ?마|금지|불가), 승인 ?(취소|철회)`,
  answers: `(수정|반영|해결) ?(완료|함|했), 답변`,
  labels: `결정, 판정, 결론`,
};

export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  GERMAN,
  FRENCH,
  SPANISH,
  PORTUGUESE,
  ITALIAN,
  DUTCH,
  POLISH,
  RUSSIAN,
  UKRAINIAN,
  TURKISH,
  SCANDINAVIAN,
  CZECH,
  SLOVAK,
  SERBO_CROATIAN,
  BULGARIAN,
  ROMANIAN,
  HUNGARIAN,
  FINNISH,
  FILIPINO,
  SWAHILI,
  HINDUSTANI,
  INDONESIAN,
  VIETNAMESE,
  CHINESE,
  JAPANESE,
  KOREAN,
];
