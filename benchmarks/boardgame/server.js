// boardgame.io as it comes, with its in-memory store, on loopback. Prints its address.
import { Server } from 'boardgame.io/dist/cjs/server.js';
import game from './game.js';

const server = Server({ games: [game], origins: false });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, '127.0.0.1', ready); // `run` takes no host
server.run(0).then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/`));
