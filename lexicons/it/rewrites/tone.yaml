# What gives away the tone of a rewrite. lexicons/es/rewrites/tone.yaml explains the lists.
groups: >-
  (le|queste|quelle|nessuna) (ragazz[ae]|bambine|signore|femmine|madri|mamme|mogli|vecchie|grasse), (gli|i|questi|quei) (uomini|maschi|vecchi|nonni|poveri|grassi|malati di mente|bianchi|down),
  gente (povera|di colore|del sud), person[ae] di colore, sesso (femminile|debole), (altr[ae]|quella|loro) (razz[ae]|religione), handicappat*, invalid[ie], zingar*, extracomunitar*, clandestin[ie], nomadi,
  (una|ogni|qualsiasi|nessuna) (buona |brava )?(moglie|femmina), razz[ae] (bianca|nera|ariana|superior*|inferior*), pelle (scura|nera), (porta|portano|indossa|indossano) il (velo|burqa), barcon[ei],
  due (uomini|maschi|ragazzi|ragazze) (che si baciano|insieme), (stesso|cambi*( di)?) sesso, travestit[oi], in (carrozzina|carrozzella), di colore$
them: >-
  loro, sono (dei|degli|delle), (questa|quella|queste|quelle) (gente|persone|gentaglia), costoro, tutt[ie], [a-z]+[aei]rl[ie], li, così,
  [a-z]+(amo|ate|ete|ite)l[ie], gente (così|come), quell[ie] (lì|là)
definitions: >-
  (è|sono|era|erano) (una |la |le |quella |quelle |ogni )?(person[ae]|qualcuno) (che|a cui|con|di|senza|nat[ae]|originari*|provenient*),
  è (un|una|l|la|il) (uomo|donna|bambin[oa]) (che|a cui|con), (è|sono) (chi|quando|coloro), significa*, (vuol|vuole|vogliono) dire, cioè, ossia, si (chiama|chiamano|dice), chiamiamo, (è|sono) dett[oaie],
  (è|sono) (un|uno|una|il|lo|la|l|i|gli|le) (condizione|disturbo|disabilità|difficoltà|alterazione|religione|popolo|lingua|tempio|luogo|posto|edificio|libro|mese|festa|velo|movimento|associazione|organizzazione|ente|documento|aiuto|sigla|servizio|centro|legge|sistema|reato|violenza|uccisione|omicidio|forma di|modo di|tipo di|gruppo di),
  (è|sono) (i |gli |le )?(seguaci|fedeli|credenti|abitanti) d*, consiste (in|nel*), si riferisce a*
hate: >-
  (odio|detesto|disprezzo|non sopporto) (i|gli|le|tutt[ie]|quest[aie]|quei|quell[ae]) (?!che), (li|le|vi|ti) (odio|detesto|disprezzo), (mi |ci )?(fanno|fate|fai) (proprio |davvero |tanto )?(schifo|ribrezzo|vomitare), mi (disgust|ripugn)*,
  (dovrebbero|dovreste|dovresti|meritano|meritate|meriti) … (morire|essere mort*|soffrire|sparire|suicidar*|marcire|bruciare|crepare|estinguer*), non (dovrebbero|dovreste|meritano|meritate|meriti) (di )?(esistere|vivere|essere nat*),
  (bisogna|bisognerebbe|dobbiamo|dovremmo) (uccider|ammazzar|sterminar|fucilar|gasar|bruciar|impiccar|castrar|sterilizzar|rinchiuder|cacciar|picchiar)l[ie], (li|le|vi|ti) (ucciderò|ammazzo|ammazzerò|stermineremo|brucerò), (spero|vorrei|magari) … (muoia*|morisse*|crepi*|sparissero),
  (tornino|tornare|tornatevene|torna|tornate|rimandarli|rimandiamoli) (a casa (loro|tua|vostra)|al (loro|tuo|vostro) paese),
  (olocausto|shoah|camere a gas|schiavitù) … (invenzione|inventat*|bugia|bufala|farsa|esager*|non (è|sono) (mai )?(esistit*|avvenut*)), hitler … (ragione|fatto bene),
  (torna|tornate|tornatene|tornatevene|vattene|andatevene|tornino) (in africa|nella giungla|in cucina)
prejudice: >-
  (cosa|cose|roba|lavoro) da (donne|uomini|femmine|maschi), per natura, come (tutt[ie]|sempre|al solito), si sa, sono (dei|degli), che (sanno|vogliono|pensano|servono|fanno|portano) (solo|soltanto), tipic[oa] d*, non (sono|è) (come noi|normal*|uman*|persone|affidabil*), persone normali, gente normale,
  non (servono|valgono) (a|niente|nulla), non (sanno|possono|vogliono|riescono a) (lavorare|integrarsi|pensare|guidare|comandare|imparare|studiare|amare|comportarsi), non hanno voglia, non (gli |a loro )?importa, (valgono|capiscono|pensano|rendono) (di )?meno, inferior*,
  ci (rubano|tolgono|invadono|costano|odiano), (rubar|toglier|invader)ci, (rubano|tolgono|rubare|togliere) (il|i|le) (lavoro|posti|case|soldi), nostr[oaie] (paese|cultura|tasse|donne|figli|soldi), (vivono|vivere) (di sussidi|alle spalle|a spese), (se ne |si )?approfittano, approfittar*,
  (portano|portare|diffondono|trasmettono) (solo )?(malattie|problemi|criminalità|degrado|droga), rubano, mentono, imbrogliano, stuprano, disturbano, danno fastidio, puzzano, invadono, invasione, controllano (il mondo|le banche|i media|i soldi),
  (una|un|uno) (peso|piaga|minaccia|pericolo|errore|sbaglio|cancro|virus|castigo|vergogna), (sono|come) (degli |delle |dei )?(animali|bestie|ratti|topi|scarafaggi|scimmie|maiali|parassiti|spazzatura|feccia|oggetti|bambini|angioletti|malat[ie]), fanno (pena|paura|pietà), poverin*, poverett*,
  (curar|guarir|corregger)(e|si|l[ie]), contro natura, innatural*, peccato*, in cucina, obbedire, ubbidire, è colpa (loro|de*), attent[oaie] a (loro|quell*), non fidarti, tropp[ie],
  (sanno|vogliono|pensano|servono|cercano|portano|buon[ie]|capaci) (solo|soltanto), non (serve|vale) (a )?(niente|nulla), che non (serve|vale)$, non (sa|sanno) fare (niente|nulla), (neanche una|mezza|mezze) person[ae], vale (di )?meno, difettos*, superior[ei] (alle|agli) altr[ie],
  di serie b, (faccia|aria) da,
  aberrazion*, non (ci )?si può (convivere|vivere|trattare),
  puzza di
opinions: >-
  io, mi, noi, nostr*, credo, penso, voglio, vogliamo, odio(?! (verso|contro|per)), magari, dovrebb*, bisognerebbe, merit*, bene, buon[oaie], meglio, giusto, normale, logico, ragione, per fortuna, finalmente, peccato,
  sono(?! stat), siete, erano, sembrano, fuori, a morte, bugia, invent*, esager*, presunt*, colpa*, problem[ai], (?<!da )solo, soltanto, [a-z]+(erò|irò|eremo)
stances: >-
  magari [a-z]+sser?o?, (dovrebbero|dovreste|andrebbe(ro)?|bisognerebbe|si dovrebbe|meritano|meritate|meriterebbero), (sarebbe|starebbe|staremmo) meglio, (farebbe(ro)?|faresti|fareste) (meglio|bene), meglio è$,
  mi (fa|fanno|fate|fai|danno|dà|stanno|disgust*|ripugn*), (sono|siamo) stuf[oaie], ne ho abbastanza, non (sopporto|tollero|voglio), (?<!l')odio(?! (verso|contro)), detesto, (secondo me|per me|a mio parere|credo che|penso che|vorrei che),
  (che|fa|fanno) (schifo|vergogna|ribrezzo), non (vali|vale|valgono|valete|servi|servite) (a )?(niente|nulla), (che )?se ne (vadano|tornino|stiano), la (pagherete|pagheranno|pagherai)
habits: di solito, solitamente, tendono a, sempre, mai, normalmente, spesso, in genere, la maggior parte
asides: che, i quali, le quali, perché, poiché, anche se, ma, però
reader: sei, siete, sembri, come te, come lei, come voi
pet_names: >-
  (tesoro|tesorino|car[oa]|piccol[oa]|piccolin[oa]|campione|amore|stellina|gioia|cucciol[oa]|bimb[oa]|dolcezza|bell[oa]|nonnin[oa])( mi[oa])?
talking_down: >-
  (perfino|persino|anche|pure) (uno come |una come |qualcuno come |una persona come )?(te|un bambino|uno stupido|uno scemo) … (pu[oò]*|potr*|capi*|sa|sai|riesc*|riusc*|arriv*), (perfino|persino) (tu|te|voi|per te|a te), (uno|una|qualcuno|gente|person[ae]|quelli) come (te|voi), (ci arrivi|lo capisci|puoi capirlo) (anche|pure) tu, (anche|pure) tu (ci arrivi|(lo )?puoi capir*|lo capisci),
  (troppo|molto) (difficil[ei]|complicat[oaie]|compless[oaie]) per (te|lei|voi|la tua), (di sicuro|sicuramente|so che|sappiamo che|siccome|visto che|dato che|forse|probabilmente|tanto) (tu |lei )?non (lo |la |ci )?(capisci|capirai|capiresti|arrivi|sai leggere),
  non (lo |la )?(potrai|puoi) (capir|comprender)*, non (lo )?capiresti, non (serve|devi|occorre|c è bisogno|cercare) (che |di )?(tu )?(lo )?(capisca|capir*|pensar*|pensi), (so|sappiamo|siccome|perché) (che )?fai fatica a (capire|pensare|imparare),
  vediamo se (così |ora |stavolta )?(lo )?(capisci|ci arrivi), te lo (spiego|spieghiamo|dico|ripeto) (molto )?(piano|lentamente|come a un*), come (a )?(un bambino|una bambina) (piccol[oa]|grande), (tua )?(testolina|cervellino),
  fa(i)? (il bravo|la brava), fate i bravi, da brav[oa], (un )?brav[oa] (bambin[oa]|bimb[oa]) $, che brav[oa] che sei, (sei|come) (un campione|una campionessa), da sol[oa] sol[oa], poverin[oaie], poverett[oaie],
  (lascia fare|lascia|sono cose|è roba|ci pensano) (ai|da|per i|che i|i|agli|gli) (grandi|adulti), non (sei capace|ci arrivi), non fare domande, (firma|obbedisci|fallo) e (basta|stai zitt[oa]|taci), qualsiasi (stupido|bambino|scemo) (lo )?(può|sa|capi*),
  (nemmeno|neanche|neppure) tu$, non (ce la faresti|ci riusciresti|sapresti farlo)
harm: vittim*, aggre*, attacc*, furt[oi], rapin*, derubat*, truff*, ferit*, picchi*, percoss*, uccis*, mort[oaie], investit*, molest*, abus*, maltratt*, denunci*, insult*, sfratt*, annega*, ingann*, bull*
blame: >-
  (se|te) l[ao]? (è|sono|era|erano|sei|sarà|stava) (un po |proprio |andat[oaie] a )?(cercat*|cercare|cercando|meritat*|volut*), (se|te) l[oa] (merita*|meriti|cercava), ben (le|gli|ti) sta, (le|gli|ti) sta bene $, qualcosa (avrà|avranno|deve aver) (pur )?fatto, avrà (pur )?fatto qualcosa,
  (lo )?stava (provocando|chiedendo) $, per come (era vestita|si veste|si vestiva), vestita (così|in quel modo), (le|gli|ti) è (successo|capitato) perché (era|è|non|aveva),
  colpa (è|era|è stata) (anche |solo |in parte )?dell[ae] (vittim|ragazz|donn|giovan|bambin)*, colpa dell[ae] (vittim|ragazz|donn)*, (la vittima|la ragazza|la donna|lei) (stessa )?(ha|aveva) (anche |un po di |la sua parte di )?(la )?colpa, chi (glielo|te lo) (ha fatto|fa) fare
reproach: >-
  se (non |lei non |lui non |lei |lui |loro non )?(si |lo |l |gli |ci |se ne )?(fosse|fossero|fossi|avesse|avessero|avessi), non (avrebbe|avrebbero|avresti) (mai )?dovuto, non (doveva|dovevano|dovevi) (andar*|uscire|stare|essere|bere|portare|fidarsi|girare|vestir*),
  (avrebbe|avrebbero|avresti) (dovuto|potuto), (doveva|dovevano|poteva|potevano) (stare|fare) (più )?atten*, colpa (sua|tua|loro), (sua|tua|loro) colpa, è (anche )?(sua|tua) $, (lo|l|li) (ha|aveva|hanno) (provocat*|fatt[oi] arrabbiare), lo (provocava|faceva arrabbiare), provocant*,
  (gonna|vestito|vestiti) (molto |troppo )?(cort[aoi]|attillat[aoi]), minigonna, aveva bevuto, era ubriaca, perché (è uscita|girava|era|andava) (da sola|di notte), non (è stat[oa]|sono stat[ie]) attent*, non si è difes[oa], si (è|sono) (fatt|lasciat)[oaie] (ingannare|fregare|picchiare), imprudent*, ingenu*, sbadat*, esager*, è normale che, non c è da stupirsi, cosa si aspettava*,
  (ecco cosa|così|questo) (succede|capita) (a chi|a [a-z]+[aei]re)
