format: 1
description: Patterned gold
credit: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
  weight: 1.0
  code:
    fingerprint: 32345db69797d942
    picture: 721ecfdea34def02
    ks: -10
    style-size: 512
    values: |
      H4TEP3CQvD5T1lA/NlVIP2u/AD/hxCc/9rRPP35KoL6MD64+EMudP2wmrz+aJ4A/shMAP2gO/L1S
      SoA+gBjyvQACez/tMqw/YU95P8793D8dm2s/KIC0PdCx+70iA7o/qXThPxI4gD/6OsA+CRx8P5TP
      lz6G3e0+6IYdP2S2xD89wVI/GaJAP0q1cT+FrBk/QHXcPPrAFD/gu7g9y5V+P757gD8EsBE/kK2o
      vRCX7j7NtZw/ZtvZPrhfjz8OZWw/KgzYPswTBz/IEy4/GhgQPxkGhj/eVNE/AZuBP5C/cj+toZg/
      /lX/PmoH9j6g+GM/LuwTPyXgRD+AwSI/0Q4QP7dvfz8eFls/jhVGP8SA2z8AnM+8KZt2P55TPD93
      X3k/DXBzP4BNfD702qc+fLA4PwKp+D5+Apo/bkMbPxtEZj+F4JA/osZrP0axLj8cHtE++GQXQFNc
      fj+IE/E+udATPxBllD4VB6E/ZN8VQN1GND+sleg+x9VWP9eF4z7Yx/O+3Hc7PquIcT+yOc4+PMAv
      P1uNtj8chww/bUGWP4QFlz43ozw/4OKKPwfJ+j6gDZ4+vPkWPshDuT6Nmwc/fSVcP5NoTz+D0/M+
      78ppP6dloD+syEw+EJXjPZn9Cz8CxSo/f/iKPyoJbz9EIu0+0A12vhAUIT+gW9w+dSe/P5pmOD/X
      7Hc/h6ioPwlEjT+doQk/z+QFP14T5T4Ab187wuoHQBA2Ij6eoFE/kk08P+4eKD9Viiw/pBUXPyp8
      lj4STm0/VucjP8CyBz4k27c/2uWzvviKlD5AYt4+DiBpP3kjfz80Ths/+cehPwh/qz6g3Mk/psf8
      Pv7ykj8Qmh493IFFPwrbWT+MCyc/WIf3vuKeNT++eW4/YIcEP3Zpsz6HaHM/XPmRP1Dd0z83OuU/
      rEKIP4seQT/LCY4/YIgMPq71Iz8uZc8/Fh+vPyN5jT8wkL6+8CgdP1JOJj/s4gRAdgWnP54fdj8E
      obg+oGMzPikYWD/+FlU/Z3zvP4sTID+S1gY/FO0jPxwMRj8WQic/SoEpP0d9Pj+QgTY/ytwRP0/2
      Uz8K7yI/9rokP2DeAj90G0s/rkSUPyY3oj9J8pg/SqNnP4+iRD8gY38/P8uGP/HCjj+kmnA/BK1V
      P3jfEj+AVaI/jUJZP2btLD/hgmE/dkVPPzVidj/N6Dg/+OQvP497ED8CQE8/3m44P5B3Nj94gCw/
      +i0pP3hXEz/XTis/04NQP7FoXD+uJuY+OH8zP6hPGj8mZ0k/OJZsP4LjPz98blM/pPxqP6WXfD/O
      LHE/7u7XPpqKQz/sfdQ+njNCPyG2dj89K2s/U/hUP8MBXT8AXTg/XEpbPw69Dz/hC08/I5RuP776
      GD+KgQU/WPI8P/+ZbT+C/Rc/mnFUPyQpRT+yoW4/wiPMPoK3Uz/NgpU/SIfJPjspTD+yVxE/Kwak
      Pwa3PD+4MUk/0XFcP0iqOj9IdHY/LDZMP3eVPT+MLjI/2JxMPw9uLD+yR0Q/8IUCP6CsXj+lf30/
      RBtBP5NGhj+gMW8/fF9KP1E8Uj/wzUM/PoBUP94vLj/w5CE/1/l4P8prHj8ubDc/UNQHP6QwWz9d
      WkE/2DI+P9IsQz/6XSk/VjVjP4QWMT8cASs/HKh6P85U3z6QdUE/IYuNP6UHbT8FZHU/y0YbP/ys
      Rz9ae0U/S4VSPyZDMj9yJlA/N46MP9q4Uj9EmzM/MLBpPwznIj9Z+D4/o0o5P5QmLT+M53M/45yB
      P+0FMT/ZViI/PLZkP51pbT+GEkw/joQ/P02AVz+2hYQ/hXmIP7hzdT+cUls/kqpZP0UVQD8A32k/
      l32IP/becT9mpG0/qmggPztkgT8964g/IRNTP/yVVz+2CjA/IH97PyGViz8jsUY/dwhtPz3nSD/y
      l3Q/at1/P3nVcD/GOHs/c/+IP7mFiz88VG4/CjFiPzNOYD/6H0o/8lJMP3KKXT8M6nU/nEVuP5S2
      bT/OaIc/mnBmP4TUij80eGM/YLxDP/KmOj9804A/utM+P/ymRj9uiYU/ZadDP0ZEXj/7qTo/VJmh
      P/amYj/e824/vBKNP9SPgj9eWj8/R4qbP1drbD93em8/QJFhP+XQlD8BRHw/H25sP3g0Wz/Yt0g/
      ErItPxrEeD/IaHw/Eqo2P/pXST8r5EU/VJmCP5b9Tz/ZU3o/0991P+z/gT/zeG0/tk1/PwuYXT+d
      j3c/7Fw2P0AaXj+h9nE/WkuBP/OCVT8OIi0/ynJnP7ixZD+X5X0/QMGOP7hTcT9B0k8/WcZFPwi5
      Zj/HomQ/eK1kP5fohT9UMmw/if13PwpwbD/NXno/Rl5LP3k2dT8WDj8/E8R5P6sZhj+oYFw/uXVr
      P9xyiD+DqH8/6BR5P1HbYD/WeEA/nZ9FPzg9eT+Y2XI/wOtXP8biBD8zXH4/WaFhP3ahYz+pg2w/
      +maFP5ZnRD/3baY/gpxZP8I1Tj+xgIM/dHBbPx07jT+3hGI/6lVmPwGXVz89l3o/P2xsP0zpfz8h
      gnc/sQZXP5xEaT/a4WI/XoVlP+SuWj+6DIY/pSWFP/z0hj96K1s/SiVjP8LqTT8s6EU/Og86P1KW
      gz81D2Y/ZwyHPzczWT//iFo/qbFlP9ijhD80u2Q/uyyBP2o9Vj/wSGg/v4hoPwzRTT9q0l8/50dS
      P9ZpNj/o3WY/heRxP6YwPj/VIn0/OvVOP4/8Tj8w61s/YPOEP+XOcj+o1oI/T7OCPyx2UD8Ielc/
      yDuCP1CUQj/a+FY/IgZ/P5ANRz+smoQ/o8BrP7OoXD+aXGE/tUekP+YHgj8mY4c/Nll2PzWjXz/u
      Plc//yZHP995kT/0I2s/cm1gP6BNYj8RY4g/pVxaP8pBWz+8Plk/g899P5nihD/gtm0/L+51Pz+a
      lT+EFHg/HmBEP9wScz8iVmY/fuZlPzQFkz/kZS8/xwlQP847TT8mvH4/buxoPxO6Tz9SxWU/xWpO
      P5eciT91B4U/7ClGPxhzcj/C3io/jzVWP8rUVj/QQV0/Rr5zP6F3Wz+ZYE0/5NtoP+p/qj9Y41Y/
      Z4CMPxPKUT9i7FY/YXt2PxjuYj8gIlU/cndDP3Bjwz+roGQ/BLl0P68bcj+jWJI/p7MjP5J7mz+M
      E4E/geVvPy0WMz/aa0s/fnuCP6J0nD88RI4/KlGEPwZ6pT+aVIk/zmVfP0wiuT965Y8/IAGFPz+Q
      Qj92l2I/1o9xPwqPjT8kaIE/Mk2WP5esfT/8NrA/u/20P77JmT+ZHas/2PKsP41saD84dvA/2C+G
      P9A7iz/NsIU/AAiHP5Nulz9awJw/tFGfPw/9rz8F07U/ELrbP3Q0Xz8t2Xc/QdSMP9UCmD+QVo0/
      iQiaP/ZOCUBmTjU/t/64P0r7Nj/0RZ0/BJ9EP0SjtT/Kk4U/HtteP0a2iT/hd5Y/PodXP6Ptjj8o
      Y54/r4SWP+7Saj+0O0k/expwP2QpMD91Fo4/H192P3q5Lj9W8Hc/AOw5PzeRgT8YMYQ/wmmIPxta
      fj995YU/hE+GP1frXT/Wl1I/sT+0P6pmaz+2MFg/uM93P90DjD/sl5c/wzpQPyUFjj/8R/I/alvF
      P040WT8oIzI/YL5ZP8wMgD/am2g/B2CZP5TMhz/ErkI/5X48P4pMTT9YQ3k/jBKJP6R5hD+yyJY/
      Zy6bP9gkWj/6lDc/tEV1P+7WmD/SR74/jUt9P4tjez/0v5A/0UWEP8BmlT/BSEw/dKPxPs5diD+U
      smo/BjRCPxQBjz+GvIE/CUyIP+B2Sz/fh5w/ZmGRP1r2bT9kx58/E+GHPxQ0kz8Nfpc/wvukP5lW
      Zz+8BIY/yYZfPzGdmj86Ppo/wkaWP/rWeT82RE4/wq1YP+gqhT+DdGY/cDitP8DjB0DG4U4/pgNa
      PwHsTj+9mGQ/syVPPyIuhT+iRoE/BJG1P4Bm3D+qwo0/my1LP+XSeD9nk48/OmlcP1H0gz84qX4/
      aDVgP6mTgT+FoE8/M+t6Pwn7ij9N7FU/Et1yP32BjD/kI0M/GrCTP3ytWD8M4aI/uJOHP9fXqD+E
      OFg/cnaKP2qujD9pPLY/czx0Pw9Vgj+uxkM/2jhbP6gdcj8mGYk/20VtP2JknT9+q1E/UR4bP8/Q
      wT8oqo8/ELPNPxj0TD7nIXk/TUBQP9IbcT/EUFA+/jovP+YEgz8mX6w+ZL4kPxHiij/oc4E+fOiU
      Pio8hz4iN9k+I2tbPxzSMj/y/7o/mmxBP1DpQT+AFJc9EKnuPaFIKz+Q7i8/7Z9rPwpBvD5Iz689
      Tah3Pze6KD+DSaQ/kryfP45qzT8ZZKQ/QhS4P5uwIT8+FoU/yETKPgzboT9mKRVAGu7wP0xVeD8q
      wDo/g5ugP9rutz/Uggc/ECowP0bLbz+8OMs/IxPNP7ZRqz90Bv8/xPvFP+je2z9NPZo/tiVnP48u
      zj/5yTI/eC0bQB1JqD8vgJk/pms7P9bXtb3bYPK9o3s/vXIPvLxmAEK+vJM3vjiK072eVkG+qx6Y
      vBQK2L2gds691cGevdUvpT41fiO+jQtyvr8v+L2Moxu+CZKAvuQWmT3BdSy+ro5CPfOvvz1R2OW9
      N1SVPQJPubs6CDi+xYVhvolLvL2qRYG9uf/lvWXzgr52uzy+9STRu/0qOj1451u+Q2RBvfNm7719
      k4m8XTbSOmh1Jr4DoT++BtP9vYteNL2+z4a+eIJ3vkK8a75ElQq+EB+pveK6Cb65qgC+cF/wvbI2
      GT4bu5c9kBlFvlI/5zwDMmY9ku0GPPke7L0FLLC+RNefvSqmF74+zGA9Lis5vhdyOr4SG/Y9G6d/
      vpQ+272g/FC7u1upvQ3poryZ9/E8M6mIvaOqTL6HUNm9qASSvr7wMr3BX5g7YmAUvV5Mcbz9wyO+
      VxqVvfofTr6xsSi9VCBWO35Hp70eW1S+IS+evfToGL2VyiQ8E15Ovh91gL3hJqu9tdqrvSsheL7N
      6iK+OmOjvXi1JL6P5A++YELrvftyxr2uGj29mVxwPVopjj2aySS+XtOLvXDLDz5ZLw6+hp3yvK4W
      zDycPQW9+3EHvtg1ij2693e9AF8hObn2Mr53uRu9vMkJPQOnH708N629HvKbPfpStz2rsUQ+ThrA
      vTWiubwz6TK+oAqLvcCecb1EsQw7iu9RvgLEk73LFz++DUZsvn7oEL5925S+E4fYvUxrw7yHpK29
      czyavqcGHb0WUDw9aHd2vQ+DCr7lMEO+3PoDvdI46L1KFx++ot8Kvg48+73MogW+BaL7vcRfrbzx
      +A++TzMPvdEdZr752nO8zoPnvAQuEb56HRO+ufd6vnBVB76NA0+8S7RjvofYOr4UFnC+fy+Cuu9L
      rL0bn0S+FIuFvSFlLT2kAxo9Idp7vbRj9L04hta9n+UxvQXnrb2SZMU8+X4wvhGn6r2sX7S9sp8U
      vuVIsb0tfuO8MZD5vTralr7Gsxa+u/JRvQa60710B8u9H3MIvi8IXTw/KWS6KqxMvqe7sL0CAmK+
      tNhCvukm57wkJWu9ThxmvrSIazymwnm+4xMovj0D1b3hGvG7pM3qvY/vjb2DIBq+0cdMvumQAr6G
      zKy9zoZwvQDv2r2NTAa+cjKSvba3tLu0mI69xqnIva5eEL6YfJU88tyGvLWCeb10H229HNuOvZV5
      U76/kOy9vkDovar0o71icAy+5w7Gvc+Wl72oMk69fs0Bvk4jC74VJzG9O4+YvrsaAL4jy0e9stbZ
      vaKDZr07EAq+lAOQvLOBSjxPg5e9Jd3uPKVbib79ygu+DQYGvg4h8r0jNee9j89mvu3IpbwAmyK+
      6+JHvuPbwTwKDiK+rSSMvXKyP74elju9TimUvV9hR72PEGm+5Fy6vBw1RL1qKva8F2EXPVCgrz1L
      gzm+LYK+PaVJoT1epMq8XAhrvVvt670PoJA9A+gRvtbMzL3IGeC99ttRvnf9mzwd46Q851oWPJuZ
      kbwOWta7x52nvfVJ2ryOC/m9WI2oPDevKzwgtTa9X80dvuSkfD0BOZS9m1vdva1nOL7kSJY8TmfC
      vHt8cb2Gq2k9uYe3vJ7No73jXBC9xOQkvntZ673iMMW9WahuvX8VuL3iyvS92hsAvvi8ir333yK+
      9FiBPGxgFLufWbG8rHPmvCoGgr1uyYm9Zfy6vemTpLw3H4K9ZQT8Pa0hPD0gNq29pDM3PT3NIr6S
      SD6+8NkiPdB/kL0VawS+2WBdPe5/yb2gjE29kFoOvt+5VrqA0xw9G19qPb/h7bxJe+a9BmP+vSAL
      Cb7VcW49NrSFPVa9Ar5TPnq9xIf6Pc12N721Pr28sPK6vTvanj3U/hg9LOYhvUmobr1/Ojm8Csju
      vE37FL1U07y8Hb//PIdB5bwXdwi9Nn4DvTDx7L04ja29mR0xPd33Q71/weq9iYhYvcqLrr1VxII9
      yEWfPfUG/b0To/I8evuIvWp3nb07AJk67/KBvYmAr72e9Xg80GfSvTBrAz3zLZg8A5udvcVQKj0C
      QAC+u7LePEm/WDyaWYe9RFgcvZPXb76/ie+9pfAFPm8AUL6DZZ+7fVIRPbZLNb7w/0U9dzoKPmp7
      g7x/XvO9B5IPvvv81726prE8Utv9vQy14D1FFya+1CRivhHlib4eOm892VMnvX2tA77tc1C9chiZ
      vEuHvL5prrC9XZptvnGh7T3wPoy+z/Jovh+dSr47RHu9SsekvpnFn70zGrU8ZHnWvuTjcb5x81E8
      ONpivH7cjrzg7BM78mgsvhz/CD2njaa+EvnvveQRXr3E+X498OEjvvPD173ja3G+KCgSPIvAmL5V
      8oW8qxGDvrFeBL473xS+f4T/PBJyuL7cMxm+KWccPlgRjL7ynhG+7lhcvqI2rr1LUp+9/O70vMm9
      iT0HRPa9WWgWvQs+sj1OAWK+tcMWvqAYOD0Euua+a45lvRHOJ73UhAm+AVXlvUBRHr6DsH++3lbI
      vgB13TyFnly+7NzJvhW2s775QT69D6xdvmpLfL6ZwXe9xySAPVcfjL3NvnK9BFawvfcJgb4aF+i9
      WciWvnjaor6yqQm+rDDevcTaBL7Xgwm+voSIPhkmF77xyne+JS9lvv6MpL1072y9gbnsO/UleT1m
      RZS+NAhiviV0VLzv1148Zx8pvK82/jyoCu+9V3yjvXDXNL4YFJG9QtaPvmt+dr7BYKg9nHiKPTN6
      G74ce/a8j7qSvbR3c77dUi8+Evl2PND1yTwEsKs8pCCWPsz6Bj6tLIM9ywVhPK27U76PPEW9inrx
      vAdKsb2c7ZY+jEMqPgWLtz34cYA+p1xvvmN5s7u4ez+9IT2uPZeGwL2lua4+5DhHvjgFB75Bc4E+
      G8hqPiZLVT0gBzU9HlvvPDwO+D3MkJy7H2FCPQ9BRj6odti9+bS9PCsTPz7t4I89qhivvRSZu72w
      d1I+1OkUvR6I97zNTFc+tXGNvj9WuD3heqq91tqPvlMJ7T0CTI4+0bD4PRaMiTxZORI+YQJyPhCY
      uD3ib+89yjR0Pnl/AT5iJTA9r2VzvXAyFLvanYg9WgOYvoFdGb4Djyo+1KtzPeKbx708eKi9JBKb
      viOjPr6Mpjo+dN8UPvukVL52gUa+REZVPtzzUb+dDwa/3oXBvZuzSb56QcO+KBILPRgOzj5zhZS8
      aUGhPV+tQj3EQeM775sUv2Jpzr6i5rq9ZLe1vOIGFj+70WU9sLSdPbXUkT6JZSi/93LAvdfmi74Q
      xf6+CUGHv/6JUr7USpY+ewXuuye6z71IIkC/cA5QPkDt9L7f7rE+lwdVvj+uKz4offO+iuuWvLIx
      Q75pZzW/pR7pPQlmCb+xrNM9Pga2vofLZb55gm67kPMBvgsIRj4rTUi/YgOSvltTrb52/JG+bJcf
      v9lupz4h5Z08pbiYvAhXI7/0Eh8+Qxq6PWSX1DxDGro9Bc3VPZsKYz1kl9Q8nApjPZgmAD5JMyQ/
      uNLiPsmWMD4=
