// boardgame.io as it comes, on loopback. Prints its address.
// It keeps its games in memory, or with its own FlatFile store in the folder that it is given.
import { FlatFile, Server } from 'boardgame.io/dist/cjs/server.js';
import game from './game.js';

const dir = process.argv[2];
const db = dir ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [game], db, origins: false });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, '127.0.0.1', ready); // `run` takes no host
server.run(0).then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/`));
