format: 1
description: Loose patches of violet, pink and green
credit: Henri Matisse, Woman with a Hat (1905)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Henri Matisse, Woman with a Hat (1905)
  weight: 1.0
  code:
    fingerprint: 3dc89832b1ee735c
    picture: c6aa201a325f9d48
    ks: -10
    style-size: 512
    values: |
      8X+tP+Tl0D4pCU0/oRkaPz4gyT75MCI/zL/xPnhpK77AU40+sCGWPzQy4T907oU/biwWP9o2jb4k
      plY+vOYYvvVuTz9Xrbg/TDyOPz472D/WeBw/7LxuPtjOT74ScX0/jN7zP/2scj/g/3g+y9U5PwLB
      mT7NnSg/IcSJPyHpkz+KqzE/CvNAP87WsD7vQUw/CB4zPu4KHz+4a9I9uJlPP27FUj/1Sw0/5MpQ
      vh74Fj92HXY/3KzlPqYueT/y2NY+tJ8vPsBlAz/aYCQ/SfpVP4fHYz/Umqw/DO+2P7HdYj+YooY/
      NKdKPsAGyz5HlVc/11UMPwzDST8zkCw/bUUGP4wwrD+AVD0/enJLP5rHyj9IqcQ9bUyOP5uzCD8S
      ZUw/58RIPw4cjz7citk+pIAeP9JfED+ndn8/mKjdPnhgRj8uVo4/oXwUPyotVj8QpgC9FI0pQJik
      gj/VAPs+ziaiPry5fT42NwJAAPMYQIOSFj8oTo0+RUgSPwgnoz42T0W/qIcKPrcKaT/WRYA+5DJj
      P/GNyD94JQo+Us98P2FWSD/yt1I/pT5tP2j0wz76+MU+aCwhPti03z7HNjM/cF85P3sAXD+XtDI/
      XmYpP40egz9k4qM+gFwGvMoAXT8yhC0/NOKOPxYDUz+QAbo+oAQ4vn4iET8gVOE+QoG1PwIw+z65
      xV8/3XStP1+kpT+8GwI/LAUEP0YXxD6At3+9+Da/P3iviD7gI4A/rM+OPhLyHz9NtBA/uzYIP3Te
      IT4Pej4/nJMPPwBsSTpVoLM/7wiTv0TnxT6z6D4/LTRkPz/2fT9eQrc+GAp6P/zGWj6y2bc/WKYf
      PzqsZz8AxuI653tbP2ThUj+ye1E/tCVZv4Q3ET9ekFI/cCfgPti29T5ByiQ/MrOoP5xL0j/4nd8/
      cLtyP8INIj+4zVM/8OAPPSaxPT9/Oa0/rOeQP1XnMD8AZaO7HnUrPwbyUz8muBVAlXYHQJNGWj8a
      5a8+cI+PPjT6bT8qWmI/WybUP2pG5j64P+E+DBkLPyTLND9c/CE/WhowP7SUUD/1cmM/oH8QPwJZ
      Qj/HCi4/ThFJP+geFT+Sm0I//PQkPzHIhz91CZ0/y0wpP9IpNz8q+S8/XtczP2UihD9UFB0/eIAb
      PxqhHD/glx4/6L5AP1yGJz8wRFg/x/82P/7jPz9bxgU/JPY4PzrwLz8IAiU/uzIVP4TjND8MChk/
      BFQ2P4xg0z6zpx0/0vf9PsShWD/mUDU/F7IfPxmjTT8BhSo/NoJJPy4qHD/00TA/CvpgPzoqTD8W
      fG4/dT8dP0G+Ez/Y5KI+y3chP0zjXT96qTg/fnU2P1b1jT8EfCQ//u03PwonNz/aqiM/DOBKP1h8
      ID82+gU/3Kc2P/B0Jz8cjyM/wB0pPyqyID9AkjA/rozNPjK7KD/bj38/EKzXPi7FJz9vhS0/LhA+
      P5ZjRT8nU0o/YDEsPy5sAj+UMUE/u9wwP4ddLD+iBio/fBwNPzLgED+Aqko/+xMqP/RqRT94Skc/
      4LMfP4fWcj8eRCo/sMYXP4Q6MT/c/Co/9GDuPsx9Jj/kNgs/NT82P0ylNT/6GSU/bQ8HP6orRD8Q
      NyY/bbYjP4NEIj/Q8R0/ZjcFPxJhvT5cJz8/IQk5P/cvJj967jQ/8NAiP17lWz8amzs/BhD9PozJ
      LD+pA0Q/TDMKPw6dKD9qJTY/pA8iPwzqPj9/qCo/NS5sPzCnND8QgMU+qdE6PxWZLD9MZHA/nYqC
      P7xjHD+KgS8/PwpWP2luUj8t8k8/Iw0tP3mtVz9uu1Y/TQqPP06Ziz8gWVs/Go5FP17nUz9CNnc/
      +OyGPxAqMj+zVlU/8PIjP2KlUT87010/O/tDP5KTMT9OYUI/mlFDP7+Icz/w0z8/+FxVP3K0bD9w
      Glk/LB5zP3DjUz+QUFE/omKBP1VcZD8LBVY/n9VTPyiRRj+6cjE/eL9VPx1bQD9DbFY/x0tvP9K0
      ZT8OHI8/tfZLP9QLhD/y9ms/cgwwPzxhTT/aGFU/2CMiP9wHLj+TgXE/KvtYP1srTD+A0kY/7aKP
      P3Ttez8dCGA/SSt6PxaZeT9QUiU/62OJPzEgWz/cJYA/T8tXP8kyeD+mKDQ/Hi9zP6XjQT9KhUw/
      voArP06VUT/1+GY/jMkxP7ZgND8/Dlk/TVOHPw9nOT/n914/pPVnP4yXdD8Iwkg/ablaP/ROUj8K
      OX0/9nQ/PxbQWT9w32k/RdZkPyQnPT979SA/lYZMP/aVRT+X3XU/ZDGCPwJ3dD+KRlc/0HRCPyrX
      Nz9pnkM/HVpFP5Uqaj/NwEw/gDReP7RJVz/dGmQ/XOZ4P1QwcD9EeTg/GSA4PydpWj9MQU8/b+lX
      P0NNej+HhoU/9oFYP9FVXT+qIik/f8VFP/0pcj/7Skg/Tng9P3ZmPD/VI20/bwI2PygQaT9a/EI/
      WXUsPzTMND+TFpg/ZKMwP7eSXj8oG3Q/aAFrP6sHcT92W0c/ygpzP8dQTj9dan4/UMVeP8bbVD8g
      jmY/67JSP//YTj9y+UA/9s5eP+cGIj9AUoY/yMJJP5BGlj+NdzE/LxpOP1HKQD8wCEI/zFYmPztC
      cj+0vmk/csJnPwvpPD/XWE4/J6VFPxZldz8hvFA/eu14Px18Jz+uulc/sDBxP3qrOz8OKEM/bc1U
      P+GEIT+cNz4/Y1BSP9j8RT++V2Q/TuY0P7AlKj/mQ2s/6q1lP2ESQj9W2js/l49MP3ltUD/Zk0o/
      3TqRP5rNTj96rDw/HOpPP3zCVT+eb1w/2PBXP3QnLD9FVGk/T7iSPzIAkz/sbmY/9ixZPyQdTT8q
      8Es/iBA1P2uXez+sbEs/hs9bP4NhXj8veFQ/UWszP/VuUT9QFyw/4fp4P4SdVD/5Ilc/Ia1JPyCc
      bT9QGGw/LDhHPweUXT/S704/aPJHPyhxiz/iwjM/FEpCPySaPz943l4/9Cc2PxBBRT/TH1A/OMFR
      P0o4Sz8z/ks/4m84PxJuTj9HyQ0/FEk2P7G8Yj/7bIk/+XldP5HTXD/aFks/210qP3NkhT/4dEs/
      1yJ7PxD2Zj87Nlg/HMWEP7ZaYT+ouzw/nn84PxEAgj/fzU8/QadRPwYTVj+jumE/JsuWPwypZT9a
      vTE/F0SaP9xiFT9k0SA/IF09P0GsfD/I0CY/5HxDP0wD8D/HqWM/dqAhP58JZz84niw/D24RP0wa
      XT9pUXk/mjQ+P1iwiz9kQmo/33w8P7BuAD/S7nI/3AGRPwytlz+Q2ow/s3qEP/KeFj/pT5A/qXM1
      P9gAKD+qGzU//DNPP7I0RD+1wW8/zrxKP4bdKz/l5HY/OPkhP3yxGz/OYpU/2t8gPx+gfD+WMik/
      OU9RP6zGkT9EuuY+5CZ4P6DIGj/NWlk/+9UbPye0gD9po1M/7vhzP0YHYj+ikG8/WvYpPzf4XD8a
      moM/5MpqP9orcD9FrE8/PVZeP0S3KD/gbHM/2fBQPyBDFT+MUCM/L9E3P2PSUz+mvVc/1QyDPzUI
      eT9u8ZI/wpU+P17gPz+vuoc/rLaNPwyRmT/O/nE/Q6mAP4qlYT96onU/rqxNPwnDez9sTdU/kd6l
      P+ZPND8CbVc/4dkqP2kBND97PTo/S91tP2P3VT/Yakg/N/RRPx3gRz+yLFY/twtPP6RjeD9s3aQ/
      GjJDP+KPTD8X8HY/QN8/P/KvUT9BZZM/QC82PxYLSj8Y/nU/QMyCP3/tZz88MkI/yk6QPnRlOj/q
      Emo/v+pHPymZTT9EtVM/GmSAP/oSLz+SLnk/QZyPPwTNez+N2Gs/nkRxP+OPaz/dkBg/iPWwP3am
      aD9YaWE/Lm1aP0NLSz9wPGM/MLl7Pwm4Gj+2WiI/BKqTP083hz+wApY/2veoPxRCjz+HJlQ/tGVW
      P3YgRz8vfyg/KLctP/pwTD+bL3A/t4moP9B1vD8OU1s/YZ0GP2hkCj+wopA/qMRCPwz6aD+qbHY/
      pqaRP6xBLz+fyms/4z1EPzdxcD9cyUw/ObeYP1+4iT/i7B8/oNN+P3QSQz+No1s/Dj47P9T2mD+Z
      GVo/J8lxP2O5HD+sbk0/AHwfP4SKRz+z3n4/g2FAP26VPD/vuZI/fGqDP+Z8iz+c9mE/OlwfP2k3
      Iz9aYS8/N25NP2Lp4T681wE/JvSyPiS1OD5snE4+6oHHPnwa+D4K+a8+lJsVPok/az/wdis9RP4O
      Prybaj4kjOY+rMU9Pwbvrz44szQ/7LKLPkJh3j44R6k+IFjLPJqAFz9wErM9SU2WP/5V1T4Ahmk9
      1AA3P2TlyT4auKM/Gw6CP7Omez9HL2k/zj5oP9lZZD+vDYA/8KQaPwhTmD8rdARA01zQPwBjhz9m
      D1E/paR+PzAUlz8hzDg/DDdCPzuRcz/W3uE/neCTP1Rilz9DDL8/Waa4P0hnrD9Q0D8/aiwUP/zM
      iD95xGU/GmjiP4kiBD/6xYc/JZebP0j+uL1GcXS9o8rIvZ7sCD7MpE698YsNvSblJbs+eTK+bLLW
      vRInfD1CEFC9Eq3uvalDAj6GHJk7XuSuvT0SOr79xCi+E1zzvQCGxT0H0DC9YduIvScEPj0PCKW9
      UR2qvcG0jT04ELc8CCNEvrEhRr3G5a+9cfezvVfCyrxN80e9VpygvYJxGz6yKxm+lhCzPXQvXLzA
      QF65Ek4OPhFh/L01pS2+Zt+NvbOQFb3xYuq9G5U8vh3VWb5Gupi985nBvZ9Znrz9Rju+nPG/vXcb
      MT5fso09ypBRvnVHizxSYg28aN2APQsmm70iMC2+jVaXveuK573ariU+xMaAvjOZ6r28vsQ9bZGT
      vcpb7b2GKpm9NEgwPa1Q9TxdJ8K9iZj6vZ/aFL7prL+9+nQKvRsvgz6a+4o7wvVMPZkQnL3JLlS9
      rmS6vSFx7L2oOcy9bkT4vPjCkr1F7Ka+GVJhPYmLmbxTM4A8EWQyvqlrDT7kmiw935v5vYUIK757
      XA++yCMBvrMrI76QWVu+rN+tvYIVDr7tXC08ZvxivLrWlT2jhIc9AR1Mvmx2Jz0vQgu+zMX9vFoO
      pjsig209xqABvqKZ8L3kiZ6+fZjFPU4Tj77buo89c1lEveXbZr5r8Jm9hBOnPO+JHj7A+1A+hBoi
      PU/Yx7s4z/+93Y6jvT/w+Ly2WYS8yW10vqxrBL7v9qA9POFgvRWpm7sffqI6uIhDvtyFFb5PJLi8
      yzAwvqzrCL5hnSm9APumvTyo9rvhVuu9jE65vS/wHr62fES9vwGdOj3o2rpIyBq+NSZbvp1Irb1h
      Qna+MAgPvssZL76qUo29jdsfvsFAmr1gYsC9OtvCvF1Ncr6oQQC+A8BHvpjxR76Xsoi+aVJyvQJG
      j70mgoS+Lpgnvg/HMb3cxQq+mQ3UvQAl0b1KPz69nnkVPOxzpD0qDci9S64rvlj1CzxvXPu9Jf0d
      vnfS1r2VdKw9SNIUvqUNXb6K0xk805Sbvd1ZlT1+B4i96GEBvkQkkj0Q2cW9A0uXvSuJNL45Kpc8
      l+MLvsTto7yOA6a9XvbpvN0/nb33joS+Uh0mvZoBBb4fH2e9cvYZvsOlPL5T7Ve+lgDcvdFf5bzX
      y+69tWPRvK29kD00J8S9utwmvTR7sb0AFAe+ubQMvshyCr5tl6q923wfvTesS70ld7S946LovJ9F
      xr3KZ/q972nuvOIvPr6kWSC+rJRJvfKmR767bH87UIIGvqvPGb4dIle+gw5Fvi5wyb1GWiW9rYBC
      vXRXi71WN4G+DBPVvQP1mL3l+BK+G5DCvW1aSb4pcyK+I02HvSCovr3M/Om9BD5CvgXgnD2jyAu+
      d+LHvYK4Cr2Q8DO+RkVkvFdYEr5dm7a9254YvlvojD2GS2Q9aPp7vb0N/b1gp6q5q7VSvZoyiLwW
      NoG+j9yQvcWo7TwG/4E9RHSRvQyYOr3hEki8iwI4vnQS9zzI3BO+nfNSvjrwKTxRnja9UaBKPPGX
      kr3xIrK9fOYVvvPHV7umiTK+VdmbPZZTGzwP9qm9MiJgvrMbITtLep28wIZzvU3zTL6Y4hk8/hEK
      vLeiNb6C6zC9xZGGvUpDFb6t9KG9BpY8vgbf2zzzcx2+mq3CvVk4t71JhvO9Svr6vXNyIL5IV9S9
      JwYxvLg3Qj3PfFS94gmIvfDR370bTra9lOHuOhIq3r2r1Ym9PQVouysgib2QsbG8zboGvu41QL1y
      NQ6++ohJvfMw5b3SgIG933i8vGXzTr6gOnS9P/2Xvc52Or172rA8RMLrvaUemb3z/L69o+jIvSER
      K74GWuO8k+jNPTBgGL4kHfm9kf6LvRvF2r1uxgC+cwoCvmehZz2/L4+8KqWzvXP3Hr6yYS2+Ivq9
      vDsyXb1QiZo5z+9tvdxS+r1GWBG++YG2vR9sZLpidi6+wmFbPS62V76mQii+pbMavhwBGL1G6l48
      9fexvGyXBL6F8LI8luHhva+pJr5i2im7GgYhvTFys711OzG9A9wzvuMyDL40lBS+xnFSvHwtHj1I
      Wc69/N+VPPR5+zxpgxE9BpFMvYk3z71z1M294JddPn7JTr4/ri4+ClGdvI0AYDwkH1a8a0OrPl/Q
      cT1u2ZW9CHFLvdaPVbuTa3A9O520vumftLw0CSm+wS7EvKvymr1NjoO++vUGPqFeFL7x0dy9/gxq
      vt4tn77dy3W95EWUvbDMRT7WVky+6WAGPfQlTr5QROO8BCLFveA2OT65sII+Ys/hvQT2CDy9uCA8
      P/uIuwU2PD026co9XEu7vcXlnD6NXE6+oKyPORXDjzzgYZ49CmEFPnonEz5H1Su+lHZTPqHolr1W
      +5O+Iilgvvs1ib1T1969R3alOx60lDyn++M9dlblPc9ZiL21epY99RllvmLwDr67YIq+FGUevouF
      M70h+jq9C8ulvXUUBD4OFi6+LFQjvcmyuL0GfyO/ZzSqvaG2Gz5qqUm+nritvXnYfL12Mtc8W+0A
      v7M3fr65IS6+0W/3vZPuib4EGJc9BR6ovdVYXr4M/WM99fXQvWahr721OJq8ae1ivqeMb77W35I8
      ZF6AvpIKub7R7Ve+pXMwvnnCe758nhy+3qzGPXabNL0iw4u+JP8KvgvgFr0OWrS9z/J8PiU9Vr7q
      4nO9qFLsvYj9Vr6iuDC+0AHTPc+XB77U3yW+rTLlva1+Br6a0EW+BVSUvl3Ujr3LNlm+xUYOvuSU
      +b17dwm+6k0Nvpev1L2PYoY9pXIPvmHYaD1djwU+6+f9PCoEnDwd3oY8K1vTvQomxL30EyC9S2e2
      PQUuX76bTWE+Ye/uPdw67TrtwRY+aB8CvhEgWT65GYG9pgFKPgM15D2madw+reORvArZuzvCOos+
      sG04PizoiL0TrR2+iGA2vbWM1T0dQR09vI7APAzd/j2JI9i+AeEMvdkd5j2xWoC9inUYvrhjYL2i
      /zC+LaLIvO/tIb6xtqo+BrLFvj3xsD3jTny9X4/YvvjTwD2NREc+v2YKPVqn3by6iyQ9clInPqld
      QT1ufd08CO2Gvm1d1Tp/S8i9xj5XPmPAsT31h4g+5edIvvvuLTz/e4A9swI4PkRagj1H/eS9qBRA
      vRdbFb49GYo+XxatPQW7nL64+PW8f0kuPkjT2b6PE8e+cqZhvfly5bsmDmy+L9UIPrlpdj7tGk2+
      Na7JvWFM0z4VvLE9c5DjvppdGr61JbW9EJQcvVacHD/ntwk+14OkPQsADD9SHq69/3BqOilrSL5v
      iQO/yzmJvwUQ87xU8R8+SrGwvaqjvr5GKw2/OB9xPnAmkr3094I9nWTzvT9yzL63TZ2+FNujvRdU
      6L0yATO+BcmyvvisOr6dB4Y+4WR2v26k7r4oqQs+N3gVvzsUej4SBWY9lBbdvsj94L7Zx7K+E39B
      v1yHfDtPSVO+1PnaPbRHyb7G9m0+5szzPeVejz3mzPM9BpdAPjr58j3jXo89OPnyPVOeWD7iOgc/
      QZj+PvtUBz8=
