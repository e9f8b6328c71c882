// The page of the project whose build folder TINE_BUILD names.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { games, openSite, simulateNatively } from "../web/site.js";
import { Visit } from "../web/visit.js";

const site = await openSite();
after(() => site.close());

for (const game of games) {
    test(`${game} wins on the native hash, and opens at its title`, async (t) => {
        const visit = await Visit.prepare(t, site, game);
        await visit.page.goto(`${visit.url}?console`);
        const result = await visit.run(["sim", "--bot", "expert"], {});
        assert.deepEqual(JSON.parse(result.output), simulateNatively(game, ["--bot", "expert"]));
        await visit.load();
        visit.assertNoComplaints();
    });
}
