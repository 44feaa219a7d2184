# lexicons/es/rewrites/roles.yaml explains the keys.
parties:
  - [propietari, arrendador, amo, propietària]
  - [llogater, arrendatari, inquilí, arrendatària]
  - [empresa, ocupador, empresari, companyia, patró]
  - [treballador, empleat, assalariat, operari]
  - [metge, doctor, facultatiu, metgessa]
  - [pacient, malalt]
  - [professor, mestre, docent, professorat, tutor]
  - [alumne, estudiant, alumnat]
  - [família, pare, progenitor]
  - [nen, infant, menor, fill]
  - [ajuntament, consistori, municipi]
  - [veí, resident, habitant, ciutadà, veïna]
  - [policia, agent, guàrdia, mosso]
  - [jutge, magistrat, jutjat, tribunal, jutgessa]
  - [advocat, lletrat]
  - [banc, entitat, prestador]
  - [client, consumidor, usuari]
  - [comprador, adquirent]
  - [venedor, comerciant, botiga]
  - [conductor, xofer]
  - [viatger, passatger]
  - [vianant]
  - [pres, intern, reclús]
  - [escola, col·legi, institut]
  - [govern, administració, generalitat]
  - [asseguradora, assegurança, mútua]
  - [marit, espòs]
  - [hospital, clínica]
giving: [donar, pagar, abonar, lliurar, entregar, tornar, retornar, reintegrar, ingressar, indemnitzar, compensar, enviar,
  trametre, facilitar, prestar, transferir, reemborsar, avisar, comunicar, notificar, informar, trucar, alertar, advertir]
receiving: [rebre, cobrar, percebre, obtenir, heretar, patir, sofrir, comprar, adquirir, aprendre, aconseguir, perdre, dependre]
mutual: [casar, reunir, parlar, acordar, pactar, coincidir, semblar, trobar, tenir, haver, ser, agradar, viure, quedar, necessitar, anar]
deeds:
  - [ajudar, salvar, rescatar, socórrer, auxiliar, assistir, atendre, cuidar, reanimar, protegir, defensar]
  - [agredir, pegar, colpejar, atacar, ferir, apunyalar, maltractar, empènyer, lesionar]
  - [robar, atracar, assaltar, estafar, enganyar]
  - [denunciar, demandar, acusar]
  - [multar, sancionar, castigar, condemnar]
  - [insultar, amenaçar, assetjar, intimidar, humiliar, increpar]
  - [detenir, arrestar, capturar, atrapar]
  - [acomiadar, expulsar, desnonar]
to_reader: >
  (et|t|us|li) (truc|telefon|contact|escri|avis)*, (trucar|telefonar|contactar|avisar)-(te|vos|li),
  (contact*|en contacte|comunicar*) amb (tu|vós|vostè|vostès|vosaltres), (reb*|esper*) (una|la|la nostra|la seva) trucada
from_reader: >
  (truca|truqueu|truqui|trucar|trucaràs|trucareu|telefona|telefoneu|telefonar|escriu|escriviu) (tu |vós |vostè )?(a|al|als|per telèfon),
  (contacta|contacteu|contacti|contactar|contactaràs) (tu |vós )?amb, (posa t|poseu-vos|posi s|posar-te|posar-vos|posaràs) en contacte, truca ns, truqueu-nos
