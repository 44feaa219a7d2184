# Loose Italian contrasts: movement. Model-written; awaiting review by native speakers.
# Each holds for one sense of its words, and goes to review. Pairs that other entries settle are left out.

- id: it.motion.go-stay
  verdict: review
  poles:
    - [andare, recarsi, dirigersi, avviarsi, incamminarsi]
    - [restare, rimanere, fermarsi, sostare, trattenersi]

- id: it.motion.leave-return
  verdict: review
  poles:
    - [partire, andarsene, allontanarsi, assentarsi, espatriare]
    - [tornare, ritornare, rientrare, rincasare, restare, rimanere, arrivare, giungere]

- id: it.motion.move-halt
  verdict: review
  poles:
    - [muovere, spostare, smuovere, mobilitare]
    - [fermare, bloccare, immobilizzare, fissare, arrestare]

- id: it.motion.flow-stagnate
  verdict: review
  poles:
    - [scorrere, fluire, defluire, circolare, colare, sgorgare]
    - [ristagnare, stagnare, fermarsi, arrestarsi, bloccarsi]

- id: it.motion.pass-pause
  verdict: review
  poles:
    - [passare, transitare, proseguire, procedere, marciare]
    - [sostare, fermarsi, stazionare, arrestarsi, indugiare]

- id: it.motion.hurry-linger
  verdict: review
  poles:
    - [correre, affrettarsi, precipitarsi, sbrigarsi, sfrecciare, accorrere]
    - [attardarsi, indugiare, rallentare, tardare, temporeggiare, trattenersi]

- id: it.motion.roam-settle
  verdict: review
  poles:
    - [vagare, errare, vagabondare, girovagare, peregrinare, migrare, viaggiare]
    - [stabilirsi, fermarsi, insediarsi, risiedere, stanziarsi, restare]

- id: it.motion.rise-fall
  verdict: review
  poles:
    - [assurgere, ergersi, svettare]
    - [decadere, scendere, cadere, precipitare, sprofondare, abbassarsi]

- id: it.motion.lift-lay
  verdict: review
  poles:
    - [sollevare, alzare, issare, levare, rialzare]
    - [posare, deporre, poggiare, appoggiare, calare, adagiare, atterrare]

- id: it.motion.stand-lie
  verdict: review
  poles:
    - [rizzarsi, alzarsi, levarsi, drizzarsi]
    - [sdraiarsi, coricarsi, giacere, sedersi, accasciarsi, chinarsi, inginocchiarsi, distendersi, accovacciarsi]

- id: it.motion.surface-sink
  verdict: review
  poles:
    - [affiorare, emergere, galleggiare, riemergere]
    - [scomparire, sparire, annegare]

- id: it.motion.jut-recede
  verdict: review
  poles:
    - [sporgere, aggettare, protendere, protrudere]
    - [rientrare, incavarsi, ritrarre, ritirare, infossarsi]

- id: it.motion.meet-avoid
  verdict: review
  poles:
    - [incontrare, imbattersi, incappare, incorrere, incrociare]
    - [evitare, scansare, schivare, sfuggire, eludere, scampare]

- id: it.motion.face-dodge
  verdict: review
  poles:
    - [affrontare, fronteggiare, sfidare, cimentarsi]
    - [evitare, eludere, scansare, fuggire, sottrarsi, aggirare, rifuggire, schivare]

- id: it.motion.chase-flee
  verdict: review
  poles:
    - [inseguire, rincorrere, braccare, incalzare, tallonare]
    - [fuggire, scappare, precedere, sfuggire, seminare]

- id: it.motion.hit-miss
  verdict: review
  poles:
    - [colpire, centrare, azzeccare, imbroccare, indovinare, cogliere]
    - [mancare, fallire, sbagliare, errare]

- id: it.motion.approach-part
  verdict: review
  poles:
    - [avvicinare, affiancare, giustapporre]
    - [scostare, discostare, allontanare, separare, distanziare, staccare]

- id: it.motion.throw-catch
  verdict: review
  poles:
    - [lanciare, scagliare, gettare, scaraventare, buttare]
    - [raccogliere, afferrare, trattenere, raccattare, tenere, conservare]

- id: it.motion.push-hold
  verdict: review
  poles:
    - [sospingere]
    - [trattenere, frenare, fermare]

- id: it.motion.slip-grip
  verdict: review
  poles:
    - [scivolare, slittare, sdrucciolare]
    - [aderire, aggrapparsi, reggersi]

- id: it.motion.veer-continue
  verdict: review
  poles:
    - [deviare, svoltare, dirottare, sviare, fuorviare]
    - [proseguire, ravviare, instradare, indirizzare, guidare, orientare]

- id: it.motion.waver-stand
  verdict: review
  poles:
    - [oscillare, vacillare, barcollare, traballare, ondeggiare, fluttuare, tentennare]
    - [reggersi, stabilizzarsi, resistere, reggere]

- id: it.motion.invade-vacate
  verdict: review
  poles:
    - [invadere, occupare, presidiare, conquistare, assediare]
    - [sgomberare, evacuare, abbandonare, liberare, lasciare, ritirarsi]

- id: it.motion.crowd-scatter
  verdict: review
  poles:
    - [affluire, affollarsi, assembrarsi, radunarsi, confluire, convergere]
    - [disperdersi, sparpagliarsi, defluire, sfollare, diradarsi, dividersi, separarsi]

- id: it.motion.enter-emerge
  verdict: review
  poles:
    - [penetrare, addentrarsi, inoltrarsi, introdursi, infiltrarsi, irrompere]
    - [ritirarsi]

- id: it.motion.accompany-desert
  verdict: review
  poles:
    - [accompagnare, scortare, seguire, frequentare]
    - [abbandonare, lasciare, disertare, evitare, piantare]

- id: it.motion.shake-steady
  verdict: review
  poles:
    - [scuotere, agitare, sballottare, squassare, scrollare]
    - [fermare, immobilizzare, calmare, stabilizzare]

- id: it.motion.land-depart
  verdict: review
  poles:
    - [approdare, attraccare, sbarcare, ormeggiare, ancorare]
    - [salpare, partire, imbarcarsi, disancorare]

- id: it.motion.burst-subside
  verdict: review
  poles:
    - [scoppiare, esplodere, divampare, erompere, imperversare, infuriare, dilagare]
    - [placarsi, spegnersi, cessare, calmarsi, estinguersi, scemare]

- id: it.motion.topple-right
  verdict: review
  poles:
    - [rovesciare, capovolgere, ribaltare, abbattere]
    - [raddrizzare, rialzare, erigere, instaurare, restaurare]

- id: it.motion.overtake-trail
  verdict: review
  poles:
    - [superare, sorpassare, oltrepassare, sopravanzare, distanziare]
    - [seguire, soccombere, rimanere indietro, restare indietro]

- id: it.motion.send-recall
  verdict: review
  poles:
    - [mandare, inviare, spedire, inoltrare, trasmettere, recapitare]
    - [ricevere, trattenere, richiamare, ritirare, tenere]

- id: it.motion.call-dismiss
  verdict: review
  poles:
    - [convocare, chiamare, invitare, adunare, mobilitare, arruolare, reclutare]
    - [congedare, licenziare, allontanare, cacciare, scacciare, accomiatare, smobilitare]

- id: it.motion.host-expel
  verdict: review
  poles:
    - [ospitare, alloggiare, ricoverare, albergare]
    - [sfrattare, cacciare, scacciare, sloggiare, respingere, espellere, bandire]
