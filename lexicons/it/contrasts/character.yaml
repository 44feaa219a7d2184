# Italian contrasts: character and conduct. Model-written; awaiting review by native speakers.

- id: it.character.good
  poles:
    - [buono, bontà, benevolo, benigno, benevolenza, bonario, caritatevole, virtuoso, bene, benefattore, benevolmente,
       bonarietà]
    - [cattivo, cattiveria, malvagio, malvagità, perfido, maligno, malevolo, scellerato, perfidia, nefando, empio,
       iniquo, malefico, diabolico, male, perverso, malignità, malevolenza, nefandezza, scelleratezza, nequizia, bieco,
       turpe, infame, tristo, malvagiamente, satanico, luciferino, mefistofelico]

- id: it.character.kind
  poles:
    - [gentile, cortese, garbato, educato, affabile, cordiale, gentilezza, cortesia, garbo, amabile, gentilmente,
       cortesemente, compito, premuroso, educazione, cordialità, garbatamente, affabilità, amabilità, galante, urbano,
       cavalleresco, educatamente, cordialmente, civile, premurosamente, amabilmente, affabilmente, servizievole]
    - [scortese, sgarbato, maleducato, villano, rude, brusco, scontroso, burbero, scortesia, insolente, screanzato,
       maleducazione, scorbutico, arcigno, sgarbo, impertinente, scortesemente, sgarbatamente, villania, cafone, zotico,
       ruvido, scostante, insolenza, strafottente, incivile, bisbetico, villanamente, sgarberia, burberamente,
       imperioso]

- id: it.character.merciful
  poles:
    - [pietoso, clemente, misericordioso, compassionevole, umano, pietà, clemenza, misericordia, compassione, mite,
       mitezza, caritatevole, benigno, umanità, indulgente, impietosire, pietosamente, misericordiosamente,
       compassionevolmente]
    - [crudele, spietato, feroce, efferato, disumano, inumano, crudeltà, ferocia, brutale, implacabile, sanguinario,
       spietatezza, impietoso, atroce, truce, brutalità, inclemente, inesorabile, sadico, barbaro, disumanità,
       efferatezza, spietatamente, crudelmente, ferocemente, bestiale, belluino, impietosamente]

- id: it.character.strict
  poles:
    - [severo, rigido, rigoroso, intransigente, inflessibile, ferreo, severità, rigore, draconiano, austero,
       restrittivo, duro, severamente, rigidamente, rigorosamente, intransigenza, esigente, tassativo]
    - [indulgente, permissivo, tollerante, accomodante, comprensivo, indulgenza, lassista, condiscendente,
       accondiscendente, lassismo, conciliante, blando, bonario, clemente, permissività, lasso]

- id: it.character.generous
  poles:
    - [generoso, generosità, munifico, prodigo, magnanimo, munificenza, generosamente, liberalità, magnanimità,
       larghezza]
    - [avaro, avarizia, tirchio, spilorcio, taccagno, gretto, meschino, avido, avidità, cupidigia, tirchieria,
       grettezza, meschinità, esoso, cupido, ingordo, rapace, ingeneroso]

- id: it.character.selfless
  poles:
    - [altruista, altruismo, disinteressato, abnegazione, solidale, filantropico, altruistico, disinteressatamente]
    - [egoista, egoismo, egocentrico, egoistico, opportunista, egoisticamente, individualista, individualismo,
       opportunismo, interessato]

- id: it.character.thrifty
  poles:
    - [parsimonioso, frugale, risparmiatore, parsimonia, economo, parco]
    - [spendaccione, prodigo, scialacquatore, sprecone, prodigalità]

- id: it.character.honest
  poles:
    - [onesto, onestà, probo, retto, integro, integerrimo, rettitudine, incorruttibile, probità, onestamente, corretto,
       correttezza, dirittura, specchiato, galantuomo]
    - [disonesto, disonestà, corrotto, truffaldino, fraudolento, losco, scorretto, corruzione, scorrettezza,
       disonestamente, truffatore, imbroglione, furfantesco, fraudolentemente]

- id: it.character.sincere
  poles:
    - [sincero, sincerità, schietto, franco, franchezza, sinceramente, schiettezza, genuino, veritiero, francamente,
       verace, spontaneo, candido]
    - [bugiardo, falso, ipocrita, ipocrisia, insincero, mendace, menzognero, subdolo, falsità, doppiezza, doppio, finto,
       simulatore, ingannevole, bugia, finzione, infido, mellifluo]

- id: it.character.loyal
  poles:
    - [leale, fedele, lealtà, fedeltà, fidato, devoto, affidabile, fido, attendibile, lealmente, fedelmente, devozione,
       dedizione, affidabilità]
    - [sleale, infedele, traditore, tradimento, tradire, infido, slealtà, infedeltà, inaffidabile, fedifrago,
       inattendibile, slealmente, proditorio, voltafaccia, defezione, inaffidabilità]

- id: it.character.brave
  poles:
    - [coraggioso, coraggio, audace, audacia, ardito, valoroso, intrepido, impavido, prode, temerario, eroico,
       ardimento, spavaldo, baldanzoso, ardire, eroismo, coraggiosamente, audacemente, valore, prodezza, baldanza,
       animoso, temerarietà, indomito]
    - [vile, viltà, codardo, codardia, vigliacco, vigliaccheria, pauroso, pavido, timoroso, pusillanime, imbelle, paura,
       timore, pusillanimità, pavidità, vilmente, spaurito, impaurito, intimorito]

- id: it.character.humble
  poles:
    - [umile, umiltà, modesto, modestia, dimesso, umilmente, schivo, remissivo, sommesso, modestamente]
    - [superbo, superbia, arrogante, arroganza, presuntuoso, presunzione, altezzoso, borioso, altero, tracotante,
       vanitoso, orgoglioso, boria, alterigia, tronfio, spocchioso, vanità, supponente, protervo, pretenzioso, saccente,
       vanaglorioso, sprezzante, sdegnoso, spocchia, tracotanza, protervia, sicumera, supponenza, immodesto, sussiego,
       vanesio, arrogantemente, superbamente, orgogliosamente, presuntuosamente, altezzosità, narcisismo, megalomania]

- id: it.character.shy
  poles:
    - [timido, timidezza, schivo, riservato, introverso, ritroso, vergognoso, impacciato, timidamente, introversione,
       ritrosia, riserbo, riservatezza]
    - [estroverso, espansivo, sfacciato, sfrontato, spigliato, disinvolto, spavaldo, esuberante, disinvoltura,
       impudente, sfacciataggine, sfrontatezza, spudoratezza, spavalderia, esibizionista, sfacciatamente]

- id: it.character.sociable
  poles:
    - [socievole, affabile, conviviale]
    - [asociale, solitario, misantropo, scontroso, scostante]

- id: it.character.talkative
  poles:
    - [loquace, chiacchierone, ciarliero, logorroico, loquacità]
    - [taciturno, silenzioso, laconico, muto, reticente]

- id: it.character.diligent
  poles:
    - [laborioso, operoso, diligente, solerte, alacre, zelante, volenteroso, industrioso, attivo, instancabile,
       infaticabile, operosità, diligenza, zelo, solerzia, indefesso, assiduo, studioso, stakanovista, laboriosità,
       alacrità, diligentemente]
    - [pigro, pigrizia, ozioso, indolente, svogliato, negligente, inoperoso, accidioso, indolenza, negligenza,
       sfaticato, neghittoso, ignavo, accidia, ignavia, scansafatiche, fannullone, infingardo, poltrone, sfaccendato,
       pigramente, svogliatezza]

- id: it.character.active
  poles:
    - [attivo, attività, attivamente, dinamico, intraprendente, operativo]
    - [passivo, inattivo, inerte, passività, inattività, inerzia, passivamente, apatico, abulico]

- id: it.character.thorough
  poles:
    - [accurato, meticoloso, scrupoloso, attento, minuzioso, coscienzioso, accuratamente, attentamente, meticolosamente,
       scrupolosamente, cura, accuratezza, curato, meticolosità, scrupolo, scrupolosità, pignoleria, minuziosità,
       certosino]
    - [trascurato, sciatto, negligente, sbrigativo, approssimativo, trasandato, raffazzonato, incuria, trascuratezza,
       sciatteria, frettoloso, superficialità, sbadatamente, negligentemente, pressappochismo, pressappochista]

- id: it.character.attentive
  poles:
    - [attento, attenzione, concentrato, vigile, concentrazione, attentamente]
    - [distratto, disattento, distrazione, sbadato, disattenzione, svagato, distrattamente]

- id: it.character.patient
  poles:
    - [paziente, pazienza, pazientemente]
    - [impaziente, impazienza, insofferente, insofferenza, smanioso]

- id: it.character.docile
  poles:
    - [docile, mansueto, obbediente, ubbidiente, remissivo, arrendevole, sottomesso, disciplinato, docilità, malleabile,
       docilmente, mite, ligio, acquiescente, succube, arrendevolezza]
    - [ribelle, indocile, disobbediente, disubbidiente, indomito, riottoso, indisciplinato, recalcitrante, ostinato,
       testardo, caparbio, cocciuto, caparbietà, ostinazione, testardaggine, pervicace, refrattario, insubordinato,
       indomabile]

- id: it.character.peaceful
  poles:
    - [pacifico, mite, pacificamente, nonviolento, inoffensivo, incruento, nonviolenza]
    - [violento, aggressivo, bellicoso, violenza, aggressività, cruento, rissoso, litigioso, violentemente, battagliero,
       sanguinoso, bellicosità, litigiosità, manesco, facinoroso, aggressivamente]

- id: it.character.decided
  poles:
    - [deciso, risoluto, determinato, fermo, risolutezza, determinazione, fermezza, convinto, risolutamente, fermamente,
       volitivo, categorico, perentorio, irremovibile, sicuro]
    - [indeciso, esitante, titubante, incerto, irresoluto, indecisione, esitazione, dubbioso, tentennante, perplesso,
       titubanza, vacillante, insicuro, irresolutezza, tentennamento, perplessità]

- id: it.character.constant
  poles:
    - [costante, perseverante, tenace, coerente, costanza, coerenza, perseveranza, tenacia, tenacemente, coerentemente,
       imperterrito]
    - [incostante, volubile, incoerente, mutevole, capriccioso, incoerenza, volubilità, incostanza, mutevolezza,
       incoerentemente, ondivago, lunatico]

- id: it.character.serious
  poles:
    - [serio, serietà, solenne, grave, austero, serioso, compassato, seriamente, gravità, compunto, severo]
    - [frivolo, scherzoso, faceto, giocoso, futile, fatuo, leggero, frivolezza, burlesco, spiritoso, ironico,
       scherzosamente, scanzonato, goliardico, ludico, ridanciano, buffo, comico]

- id: it.character.responsible
  poles:
    - [responsabile, assennato, giudizioso, maturo, saggio, savio, saggezza, sensato, ragionevole, senno, maturità,
       saggiamente, giudizio, buonsenso, assennatezza, avveduto]
    - [irresponsabile, dissennato, sconsiderato, immaturo, stolto, insensato, irragionevole, stoltezza, scriteriato,
       folle, immaturità, follia, sventato, scapestrato, insensatezza, dissennatezza, sciocco]

- id: it.character.respectful
  poles:
    - [rispettoso, riverente, deferente, ossequioso, riverenza, deferenza, riguardoso, rispettosamente, ossequiente]
    - [irrispettoso, irriverente, insolente, sprezzante, oltraggioso, irriverenza, irriguardoso, dissacrante,
       irrispettosamente, insolentemente, sprezzantemente, irridente]

- id: it.character.grateful
  poles:
    - [grato, riconoscente, gratitudine, riconoscenza]
    - [ingrato, irriconoscente, ingratitudine]

- id: it.character.chaste
  poles:
    - [casto, pudico, verecondo, castità, pudore, morigerato, illibato, decente, decenza, pudicizia]
    - [impudico, lascivo, lussurioso, licenzioso, dissoluto, osceno, lussuria, libidinoso, spudorato, indecente,
       indecenza, sconcio, scabroso, lascivia, oscenità, inverecondo, scandaloso, licenziosità, dissolutezza, procace,
       salace, sregolatezza]

- id: it.character.virtue
  poles:
    - [virtù, pregio, merito, dote, qualità, virtuoso]
    - [vizio, difetto, demerito, pecca, magagna, vizioso, peccato, depravato, corrotto]

- id: it.character.noble
  poles:
    - [nobile, elevato, sublime, onorevole, degno, dignitoso, decoroso, lodevole, encomiabile, ammirevole, meritevole,
       rispettabile, esemplare, nobiltà, insigne, onorato, stimabile, venerabile, glorioso, apprezzabile, pregevole,
       dignità]
    - [ignobile, abietto, spregevole, indegno, infame, meschino, disonorevole, indecoroso, deplorevole, riprovevole,
       biasimevole, turpe, esecrabile, vergognoso, ignominioso, vile, abominevole, deprecabile, disdicevole, sordido,
       abiezione, bassezza, infamante, disonorato, spregevolezza, miserabile]

- id: it.character.moral
  poles:
    - [morale, etico, moralità]
    - [immorale, amorale, immoralità]

- id: it.character.fair
  poles:
    - [giusto, equo, giustizia, equità, giustamente, equamente, meritato, imparzialmente, equanimità]
    - [ingiusto, iniquo, ingiustizia, iniquità, ingiustamente, immeritato, sopruso, iniquamente, sperequato, vessatorio,
       discriminatorio]

- id: it.character.impartial
  poles:
    - [imparziale, obiettivo, oggettivo, neutrale, neutro, imparzialità, obiettività, equanime, oggettivamente,
       neutralità, obiettivamente, spassionato, oggettività]
    - [parziale, fazioso, soggettivo, partigiano, tendenzioso, parzialità, faziosità, di parte, soggettivamente,
       prevenuto, settario, preconcetto, partigianeria, soggettività]

- id: it.character.discreet
  poles:
    - [discreto, riservato, discrezione]
    - [indiscreto, invadente, indiscrezione, importuno]

- id: it.character.refined
  poles:
    - [raffinato, elegante, fine, ricercato, sofisticato, signorile, distinto, raffinatezza, eleganza, squisito, aulico,
       finezza, elegantemente, ricercatezza, forbito, sopraffino, signorilità, aristocratico, chic, colto]
    - [rozzo, grossolano, volgare, grezzo, triviale, dozzinale, rozzezza, pacchiano, inelegante, volgarità, plebeo,
       rude, rustico, zotico, sguaiato, grossolanità, scurrile, becero, sciatto, rozzamente]

- id: it.character.sober
  poles:
    - [sobrio, lucido, astemio, sobrietà]
    - [ubriaco, ebbro, brillo, alticcio, ubriachezza, ebbrezza]

- id: it.character.strong
  poles:
    - [forte, forza, robusto, vigoroso, vigore, possente, energico, gagliardo, potente, robustezza, resistente,
       poderoso, nerboruto, aitante, forzuto, muscoloso, erculeo, prestante, saldo, potenza, possanza, gagliardia,
       vigoria]
    - [debole, debolezza, fiacco, gracile, fragile, esile, fiacchezza, impotente, fragilità, debilitato, cagionevole,
       fievole, debolmente, infiacchito, indebolito, esangue, languido, languore, fiacca, inerme, imbelle]

- id: it.character.agile
  poles:
    - [agile, aggraziato, agilità, sciolto, leggiadro]
    - [goffo, impacciato, maldestro, sgraziato, goffaggine]

- id: it.character.skilled
  poles:
    - [abile, capace, esperto, competente, bravo, provetto, valente, abilità, capacità, competenza, perizia, destrezza,
       maestria, esperienza, qualificato, preparato, abilmente, destro, talentuoso, versato, ferrato, navigato, bravura,
       talento, sapientemente, magistralmente]
    - [incapace, inesperto, incompetente, inetto, incapacità, incompetenza, imperizia, inesperienza, impreparato,
       principiante, inettitudine, maldestro, inabile, novellino, sprovveduto, dilettantesco, maldestramente]

- id: it.character.professional
  poles:
    - [professionista, professionale, professionistico]
    - [dilettante, amatoriale, dilettantistico]

- id: it.character.shrewd
  poles:
    - [astuto, furbo, scaltro, astuzia, smaliziato, furbizia, malizioso, malizia, scaltrezza, astutamente,
       furbescamente, scaltramente, machiavellico, volpino]
    - [ingenuo, ingenuità, candido, sprovveduto, credulone, candore, ingenuamente, candidamente, sempliciotto,
       semplicione]

- id: it.character.hospitable
  poles:
    - [ospitale, accogliente]
    - [inospitale]

- id: it.character.composed
  poles:
    - [composto, contegno, compostezza, controllato]
    - [scomposto, sguaiato, sfrenato, scatenato]

- id: it.character.reflective
  poles:
    - [riflessivo, meditato, ponderato, calcolato, studiato]
    - [impulsivo, istintivo, spontaneo, improvvisato, irriflessivo, estemporaneo]

- id: it.character.demanding
  poles:
    - [esigente, pignolo, schizzinoso, incontentabile]
    - [accomodante, di bocca buona]

- id: it.character.open-minded
  poles:
    - [aperto, progressista, liberale]
    - [chiuso, bigotto, retrivo, gretto, oscurantista]

- id: it.character.confident
  poles:
    - [sicuro di sé, disinvolto, spigliato]
    - [insicuro, impacciato, imbarazzato]

- id: it.character.greedy
  poles:
    - [ingordo, vorace, insaziabile, goloso, ingordigia, voracità]
    - [frugale, parco, inappetente]

- id: it.character.idealist
  poles:
    - [idealista, sognatore, utopista, idealismo, visionario]
    - [realista, pragmatico, realismo, pragmatismo, concreto]

- id: it.character.authoritative
  poles:
    - [autorevole, credibile, accreditato]
    - [screditato, inattendibile]

- id: it.character.pure-soul
  poles:
    - [innocente, candore, purezza, innocenza]
    - [malizia, malizioso, peccaminoso]

- id: it.character.repentant
  poles:
    - [pentito, contrito, pentimento, ravveduto]
    - [impenitente, incorreggibile, recidivo]

- id: it.character.stoic
  poles:
    - [stoico, impassibile, imperterrito]
    - [lamentoso, piagnucoloso, querulo]

- id: it.character.authoritarian
  poles:
    - [autoritario, prepotente, dispotico]
    - [democratico, tollerante, permissivo]

- id: it.character.optimist
  poles:
    - [costruttivo, propositivo]
    - [disfattista, rinunciatario]

- id: it.character.ambitious
  poles:
    - [ambizioso, arrivista]
    - [rinunciatario, modesto]

- id: it.character.witty
  poles:
    - [spiritoso, arguto, faceto, brillante]
    - [insulso, scialbo, noioso]

- id: it.character.consistent
  poles:
    - [rigore, disciplina]
    - [indisciplina, lassismo]

- id: it.character.early-riser
  poles:
    - [mattiniero]
    - [dormiglione, nottambulo]
