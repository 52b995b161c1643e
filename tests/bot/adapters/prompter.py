class Streamer:
    """Gives these answers to a step of set-up, and keeps all that it is shown."""

    def __init__(self, *answers):
        self.answers, self.read = list(answers), []
        self.tell = self.warn = self.read.append

    async def ask(self, question):
        self.read += question.guide
        return self.answers.pop(0)

    async def confirm(self, question):
        self.read.append(question.label)
        return self.answers.pop(0)
